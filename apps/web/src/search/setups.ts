import { STARTER } from '../sandbox/starter.ts';
import { loadWork } from '../share/autosave.ts';
import type { Choices, Setup } from './choices.ts';
import { playedFinds } from './played.ts';

const FILES = import.meta.glob<string>('../../../../scenarios/setups/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A scenario and the faults that may be added to it. Its seeds give the same runs whatever the promise. */
export interface Subject {
  key: string;
  setup: Setup;
  text: string;
  faults: Choices['faults'];
}

/** What the sandbox held before any find was played in it. */
function ownText(): string {
  const { text = STARTER, earlier = [] } = loadWork() ?? {};
  return playedFinds.has(text) ? (earlier.at(-1) ?? STARTER) : text;
}

export function subjectOf(setup: Setup, faults: Choices['faults']): Subject {
  const text = FILES[`../../../../scenarios/setups/${setup}.yaml`] ?? ownText();
  return { key: `${faults}\n${text}`, setup, text, faults };
}
