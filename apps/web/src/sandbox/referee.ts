import type { Scenario } from '@slotscope/sim-core';
import { create } from 'zustand';
import type { Words } from '../i18n/words.ts';

type WrittenStep = Record<string, unknown>;

/** Narrows what can be done, as a challenge does. The free sandbox has none. */
export interface Referee {
  /** Why a change that gives this scenario is refused. */
  objectionTo(scenario: Scenario): Words | undefined;
  /** Whether the stage offers that action, aimed at those hosts. */
  offers(action: string, hosts: readonly string[]): boolean;
  /** Fills in what a gesture cannot say. */
  complete(step: WrittenStep): WrittenStep;
  /** The line under the stage. */
  hint(): string;
}

export const useReferee = create<{ referee: Referee | null }>(() => ({ referee: null }));

export function isOffered(action: string, hosts: readonly string[] = []): boolean {
  return useReferee.getState().referee?.offers(action, hosts) ?? true;
}
