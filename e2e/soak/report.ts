import { PROPERTIES } from './properties.ts';
import type { Find, Outcome } from './soak-seed.ts';

/** Finds are alike if they break one property in the same words, but for names and numbers, with the same faults. */
export function groupFinds(outcomes: readonly Outcome[]): Find[][] {
  const groups = new Map<string, Find[]>();
  for (const find of outcomes.flatMap(({ find }) => find ?? []).sort((a, b) => a.seed - b.seed)) {
    const words = find.message.replace(/\b[A-Z]\d?\b|[\da-f-]{8,}|\d+/g, '');
    const key = [find.property, words, ...[...new Set(find.faults)].sort()].join(' ');
    groups.set(key, [...(groups.get(key) ?? []), find]);
  }
  return [...groups.values()].map((finds) => finds.sort((a, b) => a.faults.length - b.faults.length));
}

/** For each property, how many runs gave ground to judge it, and how many of those broke it. */
export function tally(outcomes: readonly Outcome[]): Record<string, { judged: number; broken: number }> {
  return Object.fromEntries(
    PROPERTIES.map((property) => {
      const verdicts = outcomes.flatMap(({ verdicts }) => verdicts[property] ?? []);
      return [property, { judged: verdicts.length, broken: verdicts.filter((verdict) => verdict !== true).length }];
    }),
  );
}
