import type { Scenario } from '@slotscope/sim-core';
import type { Verdict } from '@slotscope/sim-core/challenge';
import { create } from 'zustand';
import type { ChallengeEntry } from './catalogue.ts';

/** A challenge with its untouched scenario. */
export interface Game {
  challenge: ChallengeEntry;
  startText: string;
  start: Scenario;
}

export const TABS = ['task', 'moves', 'hints'] as const;

interface ChallengeState {
  game: Game | null;
  /** Of the last whole run. */
  verdict: Verdict | null;
  tab: (typeof TABS)[number];
  hints: number;
  /** The scenario's text while it holds the stored solution, put there on request. */
  borrowedText: string | null;
}

export const useChallenge = create<ChallengeState>(() => ({
  game: null,
  verdict: null,
  tab: 'task',
  hints: 0,
  borrowedText: null,
}));

export interface GameProps {
  game: Game;
  verdict: Verdict;
}
