import type { State } from '@slotscope/sim-core/why';
import { create } from 'zustand';
import { inspect, type Selection, useSelection } from '../player/selection.ts';
import { seek, usePlayer } from '../player/store.ts';

/** "Why is this so?", asked of a row at some moment. */
export interface StateQuestion {
  state: State;
  atMs: number;
  /** The row's words, in whatever language is on show. */
  describe(): string;
}

interface Stop {
  selection: Selection | null;
  question: StateQuestion | null;
  timeMs: number;
}

interface Inquiry {
  /** Shown in place of the selection. */
  question: StateQuestion | null;
  /** Where the reader was before each "why?". */
  trail: readonly Stop[];
  /** The selection that the inquiry itself last made. Any other ends it. */
  subject: Selection | null;
}

const NO_INQUIRY: Inquiry = { question: null, trail: [], subject: null };

export const useInquiry = create<Inquiry>(() => NO_INQUIRY);

useSelection.subscribe(({ selection }, before) => {
  if (selection !== before.selection && selection !== useInquiry.getState().subject) useInquiry.setState(NO_INQUIRY);
});
usePlayer.subscribe((now, before) => {
  if (now.recording !== before.recording || now.horizonMs < before.horizonMs) useInquiry.setState(NO_INQUIRY);
});

function trailToHere(): Stop[] {
  const { question, trail } = useInquiry.getState();
  return [...trail, { selection: useSelection.getState().selection, question, timeMs: usePlayer.getState().timeMs }];
}

export function askAboutState(state: State, describe: () => string): void {
  const atMs = usePlayer.getState().timeMs;
  useInquiry.setState({ question: { state, atMs, describe }, trail: trailToHere() });
  seek(atMs);
}

/** Opens something and goes to that moment, with a way back. */
export function askAbout(selection: Selection, atMs: number): void {
  show(selection, atMs, trailToHere());
}

/** Opens something in place of what is open, with the same way back. */
export function turnTo(selection: Selection, atMs: number): void {
  show(selection, atMs, useInquiry.getState().trail);
}

function show(selection: Selection, atMs: number, trail: readonly Stop[]): void {
  useInquiry.setState({ question: null, trail, subject: selection });
  inspect(selection);
  seek(atMs);
}

export function goBack(): void {
  const { trail } = useInquiry.getState();
  const stop = trail.at(-1);
  if (!stop) return;
  useInquiry.setState({ question: stop.question, trail: trail.slice(0, -1), subject: stop.selection });
  useSelection.setState({ selection: stop.selection });
  seek(stop.timeMs);
}
