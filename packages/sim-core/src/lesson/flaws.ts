import type { z } from 'zod';
import { check } from '../scenario/file/issues.ts';
import type { Flaw } from '../scenario/file/problem.ts';
import { findIn, refuse } from '../scenario/file/refuse.ts';
import type { Source } from '../scenario/file/source.ts';
import { isRecord } from '../scenario/file/values.ts';

/** Throws a `ScenarioError`, which says where each flaw is. */
export function refuseFlaws(source: Source, flaws: readonly Flaw[]): void {
  if (flaws.length > 0) refuse(flaws, (flaw) => findIn(source, flaw));
}

/** What is not a map is read as an empty one, and so is refused for the keys that it lacks. */
export function readAs<Data>(schema: z.ZodType<Data>, source: Source): Data {
  const { value, flaws } = check(schema, isRecord(source.data) ? source.data : {});
  refuseFlaws(source, flaws);
  return value as Data;
}
