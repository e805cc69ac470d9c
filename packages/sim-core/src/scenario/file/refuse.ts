import { withLikelyCause } from './look-alikes.ts';
import { type Finding, type Flaw, MOST_PROBLEMS, ScenarioError } from './problem.ts';
import type { Source } from './source.ts';

export function findIn(source: Source, { path, inKey, message }: Flaw): Finding {
  const { line, column } = source.locate(path, inKey);
  return { line, column, message };
}

/** Throws a `ScenarioError` with the first flaws, in the order of the text. */
export function refuse(flaws: readonly Flaw[], find: (flaw: Flaw) => Finding): never {
  const found = flaws.slice(0, MOST_PROBLEMS).map((flaw) => find({ ...flaw, message: withLikelyCause(flaw.message) }));
  throw new ScenarioError(found.sort((a, b) => a.line - b.line || a.column - b.column));
}
