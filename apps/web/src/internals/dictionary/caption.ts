import type { DictionaryPicture, DictionaryStep, Frame } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';

function restingCaption({ tables, keyCount, rehashIndex, owner, compact }: DictionaryPicture, t: TFunction): string {
  const [old, target] = tables;
  const size = old?.size ?? 0;
  const isOwn = owner?.isDrawn === true;
  if (compact) return t('rest.compact', compact);
  if (target) return t(isOwn ? 'rest.rehashing-own' : 'rest.rehashing', { rehashIndex, size, left: old?.used });
  if (size === 0) return t('rest.none');
  if (keyCount >= size) return t('rest.full', { keyCount, size });
  if (!isOwn && size > 4 && keyCount * 10 < size) return t('rest.sparse', { count: keyCount, size });
  return t('rest.steady', { count: keyCount, size, longest: old?.longestChain });
}

export function caption({ step, picture }: Frame<DictionaryPicture, DictionaryStep>, t: TFunction): string {
  if (!step) return restingCaption(picture, t);
  switch (step.kind) {
    case 'probe':
      return t(`step.probe.${step.isMoved ? 'moved' : step.isEmpty ? 'empty' : 'chain'}`, step);
    case 'compare':
      return t(`step.compare.${step.outcome}`, step);
    case 'insert':
      return t(step.table === 1 ? 'step.insert.new' : 'step.insert.only', step);
    case 'resize':
      return t(`step.resize.${step.from === 0 ? 'first' : step.to > step.from ? 'grow' : 'shrink'}`, step);
    case 'move':
      return t('step.move', {
        mover: t(`step.mover.${step.mover}`),
        skip: step.skipped > 0 ? t('step.skip', { count: step.skipped }) : '',
        bucket: step.bucket,
        count: step.keyCount,
        targets: step.targets.join(t('step.and')),
      });
    case 'visit':
      if (step.keyCount === 0) return t('step.visit.empty', step);
      return t(step.repeats > 0 ? 'step.visit.again' : 'step.visit.keys', { ...step, count: step.keyCount });
    case 'advance':
      return t(step.cursor === 0 ? 'step.done' : 'step.advance', step);
    default:
      return t(`step.${step.kind}`, step);
  }
}
