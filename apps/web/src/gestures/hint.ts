import { t } from 'i18next';
import { create } from 'zustand';
import { hostName } from '../wording/format.ts';
import type { Gesture, Slots } from './gesture.ts';

interface HandsState {
  gesture?: Gesture;
  /** Slots that are selected on the bar, and wait to be dragged. */
  selected?: Slots;
}

export const useHands = create<HandsState>(() => ({}));

const MOST_NAMED = 6;

/** What letting go would do, or what to do next. */
export function hintOf({ gesture, selected }: HandsState): string | undefined {
  if (gesture?.kind === 'cut') {
    const { from, to } = gesture;
    return t(to ? 'hands.cut' : 'hands.aim-cut', { from: hostName(from), to: hostName(to ?? '') });
  }
  if (gesture?.kind === 'split') {
    const { hosts } = gesture;
    const named = hosts.slice(0, MOST_NAMED).map(hostName).join(', ');
    const more = hosts.length > MOST_NAMED ? ` ${t('stage.more', { count: hosts.length - MOST_NAMED })}` : '';
    return t(hosts.length > 0 ? 'hands.split' : 'hands.aim-split', { hosts: named + more });
  }
  const slots = gesture?.slots ?? selected;
  if (!slots) return undefined;
  const to = gesture?.kind === 'move' ? gesture.to : undefined;
  const named = t(slots.first === slots.last ? 'hands.slot' : 'hands.slots', { ...slots });
  return t(to ? 'hands.move' : 'hands.aim-move', { slots: named, to });
}
