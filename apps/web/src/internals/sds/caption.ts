import type { Frame, SdsPicture, SdsStep } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import { formatCount } from '../../wording/format.ts';
import { isDoubled } from './sizes.ts';

export function caption({ step, picture: { string, type } }: Frame<SdsPicture, SdsStep>, t: TFunction): string {
  if (!string) return t(type === 'none' ? 'steps.absent' : 'steps.otherType', { type });
  const { length = 0, alloc = 0, headerBits } = string.sds ?? {};
  const sizes = {
    length: formatCount(length),
    alloc: formatCount(alloc),
    free: formatCount(alloc - length),
    headerBits,
  };
  switch (step?.kind) {
    case undefined:
      return t(`steps.rest.${string.encoding === 'raw' && alloc === length ? 'full' : string.encoding}`, sizes);
    case 'stored':
      return t(`steps.stored.${string.encoding}`, sizes);
    case 'unpacked':
      return t(`steps.unpacked.${step.from}`);
    case 'fits':
    case 'outgrown':
      return t(`steps.${step.kind}`, { ...sizes, needed: formatCount(step.needed) });
    case 'grown':
      return t(isDoubled(step) ? 'steps.doubled' : 'steps.extended', { ...sizes, wanted: formatCount(step.wanted) });
    case 'written':
      return t(step.padding > 0 ? 'steps.padded' : 'steps.written', {
        ...sizes,
        offset: formatCount(step.offset),
        bytes: formatCount(step.count),
        padding: formatCount(step.padding),
      });
  }
}
