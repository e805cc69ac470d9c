import { group } from 'd3-array';
import type { Note } from '../diagram/notes.ts';

/** After two runs part, jitter and timers shift a little. A beat this close in time is still the same one. */
const NEAR_MS = 250;
/** What says who did what to whom, as against ids, offsets and delays. */
const TELLING_FIELDS =
  'type check app node by host from to lock key slot candidate replica master reason argv reply error'.split(' ');

/** A row of two stories. With both sides, it happened in both. */
export interface Pair {
  at: number;
  present?: Note;
  branch?: Note;
}

function gistOf({ events, violation }: Note): string {
  // A violation's `to` is a time, not a host.
  const facts = violation ? [{ ...violation, to: undefined }] : events;
  return JSON.stringify(facts.map((fact) => TELLING_FIELDS.map((field) => Reflect.get(fact, field))));
}

/** Two stories, each in time order, as one. */
export function align(present: readonly Note[], branch: readonly Note[]): Pair[] {
  // Latest first, so that the next candidate is at the end.
  const unmatched = group(branch.toReversed(), gistOf);
  const matched = new Set<Note>();
  const pairs = present.map((note): Pair => {
    const alike = unmatched.get(gistOf(note)) ?? [];
    while ((alike.at(-1)?.at ?? note.at) < note.at - NEAR_MS) alike.pop();
    const twin = (alike.at(-1)?.at ?? Number.POSITIVE_INFINITY) <= note.at + NEAR_MS ? alike.pop() : undefined;
    if (twin) matched.add(twin);
    return { at: note.at, present: note, branch: twin };
  });
  const others = branch.filter((note) => !matched.has(note)).map((note) => ({ at: note.at, branch: note }));
  return [...pairs, ...others].sort((a, b) => a.at - b.at);
}
