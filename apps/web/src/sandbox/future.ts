import type { Scenario, ScenarioEdit } from '@slotscope/sim-core';
import { useReferee } from './referee.ts';

/** An action leaves at least this much run after it, in which to show what it does. */
const LEAST_FUTURE_MS = 45_000;

/** What makes the run long enough for an action at `atMs`. A challenge's length is fixed. */
export function roomAfter(atMs: number, scenario: Scenario | null): ScenarioEdit[] {
  const endMs = atMs + LEAST_FUTURE_MS;
  if (useReferee.getState().referee || endMs <= (scenario?.durationMs ?? 0)) return [];
  return [{ set: ['duration'], value: `${Math.ceil(endMs / 60_000)}min` }];
}
