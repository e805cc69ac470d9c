import type { Frame } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { Picture, Step } from './props.ts';

export function caption({ step, picture }: Frame<Picture, Step>, t: TFunction): string {
  return step ? stepCaption(step, picture, t) : restCaption(picture, t);
}

function stepCaption(step: Step, { inHand, view }: Picture, t: TFunction): string {
  const say = (path: string, values = {}): string => t(`steps.${path}`, { ...step, ...values });
  switch (step.kind) {
    case 'scan':
      return say(step.index < 0 ? 'scan.missed' : 'scan.found');
    case 'splice':
      if (step.removedCount === 0) return say('splice.insert');
      return say(step.addedCount === 0 ? 'splice.delete' : 'splice.replace');
    case 'zip-prevlen':
      return say(`zip-prevlen.${step.change}`);
    case 'probe': {
      const [item, other] = [BigInt(step.item), BigInt(step.other ?? 0)];
      const [low, high] = step.range ?? [];
      if (item === other) return say('probe.equal', { low, high });
      return say(item < other ? 'probe.less' : 'probe.more', { low, high });
    }
    case 'convert':
      return say(`convert.${step.reason}`, { encoding: inHand?.encoding });
    default:
      return say(step.kind, { bits: view?.kind === 'intset' && 8 * view.widthBytes });
  }
}

function restCaption({ view, inHand }: Picture, t: TFunction): string {
  switch (view?.kind) {
    case 'listpack':
      return t('rest.listpack', { bytes: view.listpack.byteLength, modelBytes: view.ziplist.byteLength });
    case 'quicklist':
      return t('rest.quicklist');
    case 'intset':
      return t('rest.intset', { bits: 8 * view.widthBytes, bytes: view.byteLength });
    case 'converted':
      return t('rest.converted', { encoding: inHand?.encoding });
    default:
      return t('rest.none');
  }
}
