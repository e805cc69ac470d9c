import type { Versions } from '@slotscope/sim-core/share';
import { create } from 'zustand';
import { readStored, writeStored } from '../shell/storage.ts';
import { decodeProgress, encodeProgress, mergeProgress, NO_PROGRESS, type Progress } from './progress-format.ts';

const KEY = 'slotscope.progress';
const DAMAGED_KEY = 'slotscope.progress.damaged';

interface ProgressState extends Progress {
  /** Names a message under `storage`. */
  trouble: 'refused' | 'newer' | 'damaged' | null;
  /** Only with `newer`. */
  versions?: Versions;
}

export const useProgress = create<ProgressState>(() => ({ ...NO_PROGRESS, trouble: null }));

/** What the browser would not take. It lasts as long as the page, and is offered again with each change. */
let unsaved = NO_PROGRESS;

refresh();
addEventListener('storage', refresh);

function refresh(): void {
  const record = readStored('localStorage', KEY);
  const stored = record === null ? NO_PROGRESS : decodeProgress(record);
  if ('cause' in stored) {
    useProgress.setState({ ...unsaved, trouble: stored.versions ? 'newer' : 'damaged', versions: stored.versions });
  } else {
    useProgress.setState({ ...mergeProgress(stored, unsaved), trouble: unsaved === NO_PROGRESS ? null : 'refused' });
  }
}

/** Adds to what is stored at this moment, so that no tab overwrites another's. */
export function addProgress(more: Partial<Progress>): void {
  unsaved = mergeProgress(unsaved, more);
  refresh();
  const { trouble, ...progress } = useProgress.getState();
  if (trouble === 'newer') return;
  if (trouble === 'damaged' && !writeStored('localStorage', DAMAGED_KEY, `${readStored('localStorage', KEY)}`)) return;
  if (writeStored('localStorage', KEY, encodeProgress(progress))) unsaved = NO_PROGRESS;
  refresh();
}

export function resetProgress(): void {
  unsaved = NO_PROGRESS;
  refresh();
  if (useProgress.getState().trouble === 'newer') return;
  writeStored('localStorage', KEY, encodeProgress(NO_PROGRESS));
  refresh();
}

export function markFinished(run: string): void {
  addProgress({ finished: { [run]: { atMs: Date.now() } } });
}

export function markPredicted(run: string, step: string, option: string, right: boolean): void {
  const key = `${run}#${step}`;
  // The answer before may have come from a machine whose clock is ahead.
  const atMs = Math.max(Date.now(), useProgress.getState().predictions[key]?.atMs ?? 0);
  addProgress({ predictions: { [key]: { option, right, atMs } } });
}

export function markSolved(number: number, moves: number): void {
  addProgress({ challenges: { [number]: { moves } } });
}
