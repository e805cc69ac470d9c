import type { ScenarioProblem } from '@slotscope/sim-core';
import type { Survey } from '@slotscope/sim-core/search';
import { create } from 'zustand';
import type { Outcome, Replay } from '../simulation/search-jobs.ts';
import type { Pledge } from './choices.ts';
import type { Subject } from './setups.ts';

/** All that has been run of one subject. */
export interface Series {
  /** The subject's text, with its limits written in. */
  text: string;
  survey: Survey;
  /** The run with no added fault. */
  baseline: Outcome;
  /** By seed. */
  outcomes: Readonly<Record<number, Outcome>>;
}

/** A seed that is being shrunk, or has been. */
export interface Shrinking {
  best: Outcome;
  replay?: Replay;
}

/** It outlives the page, so the results are still there on the way back from the sandbox. */
interface SearchState {
  /** By the subject's key. */
  series: Readonly<Record<string, Series>>;
  /** By `findKey`. */
  shrunk: Readonly<Record<string, Shrinking>>;
  /** The seed on show, by `gridKey`. */
  picked: Readonly<Record<string, number>>;
  doing: 'searching' | 'shrinking' | null;
  trouble: { problems: ScenarioProblem[] } | Error | null;
}

export const useSearch = create<SearchState>(() => ({
  series: {},
  shrunk: {},
  picked: {},
  doing: null,
  trouble: null,
}));

export const gridKey = ({ key }: Subject, promise: Pledge): string => `${promise} ${key}`;
export const findKey = (subject: Subject, promise: Pledge, seed: number): string =>
  `${seed} ${gridKey(subject, promise)}`;

export function pick(subject: Subject, promise: Pledge, seed: number): void {
  useSearch.setState(({ picked }) => ({ picked: { ...picked, [gridKey(subject, promise)]: seed } }));
}

export function breaks({ broke, violations }: Outcome, promise: Pledge): boolean {
  return promise === 'expectations' ? broke !== null : violations.some(({ check }) => check === promise);
}

export const seedsUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
