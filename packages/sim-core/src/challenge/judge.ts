import type { RunResult } from '../scenario/run/runner.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { type Foul, findFoul } from './fouls.ts';
import { type Move, movesOf } from './moves.ts';
import type { Challenge } from './schema.ts';

export interface Verdict {
  won: boolean;
  moves: Move[];
  foul?: Foul;
  /** Ids from the challenge's `goals` and `keep`. */
  unmet: string[];
}

/** Decides from the run's expectations, and never looks at the stored solution. */
export function judge(challenge: Challenge, start: Scenario, attempt: Scenario, { expectations }: RunResult): Verdict {
  const { goals, keep = [] } = challenge;
  const foul = findFoul(challenge, start, attempt);
  const unmet = [...goals, ...keep].filter((wanted) => !expectations.some(({ id, passed }) => id === wanted && passed));
  return { won: !foul && unmet.length === 0, moves: movesOf(challenge, start, attempt), foul, unmet };
}
