import { decodeLink, type Moment } from '@slotscope/sim-core/share';
import { t } from 'i18next';
import { reportTrouble } from '../sandbox/store.ts';
import { openMoment } from './moment.ts';
import { describeRefusal } from './refusal.ts';

/** Resolves to whether it opened. If not, the reader has been told why. */
export async function openLink(fragment: string): Promise<boolean> {
  let moment: Moment;
  try {
    moment = decodeLink(fragment);
  } catch (error) {
    reportTrouble(describeRefusal('link', error));
    return false;
  }
  const arrival = await openMoment(moment);
  if (arrival === 'other-run' || arrival === 'selection-dropped') reportTrouble(() => t(`share.${arrival}`));
  return arrival !== 'failed';
}
