import {
  type Argv,
  display,
  type EventOf,
  matchesGlob,
  ownerOf,
  type TraceEvent,
  trueSlots,
  type World,
} from '@slotscope/sim-core/view';
import { groups } from 'd3-array';
import { hashedPart, keySlot } from 'redisson-ts/core';

type Answer = EventOf<'step.answered'>;

export interface Placement {
  answer: Answer;
  asked: ReadonlySet<string>;
  /** `sent` counts the commands that the node got for this answer. */
  nodes: { name: string; sent: number; slots: [slot: number, keys: string[]][] }[];
}

const MOST_KEYS = 9;

/** A key cut where its hashed part begins and ends. */
export function cutAtTag(key: string): [before: string, hashed: string, after: string] {
  const bytes = new TextEncoder().encode(key);
  const { byteOffset: start, length } = hashedPart(bytes);
  const text = (from: number, to?: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  return [text(0, start), text(start, start + length), text(start + length)];
}

/** The trace names only a command's first key. These are the usual commands with more. */
function keysOf([name = '', ...rest]: Argv): Argv {
  if (/^(mget|del|unlink|exists|touch|watch|rename|s(inter|union|diff)(store)?)$/i.test(name)) return rest;
  if (/^mset(nx)?$/i.test(name)) return rest.filter((_, index) => index % 2 === 0);
  return /^eval/i.test(name) ? rest.slice(2, 2 + Number(rest[1])) : rest.slice(0, 1);
}

/** Where the latest command's keys belong, beside the stored keys that fit `match`. */
export function readPlacement(events: readonly TraceEvent[], world: World, match?: string): Placement | undefined {
  const answer = events.findLast((event) => event.type === 'step.answered');
  const table = trueSlots(world);
  if (!answer || table.length === 0) return undefined;

  const masters = [...world.nodes.values()].filter(({ master }) => master === null);
  const asked = new Set(keysOf(answer.argv).map(display));
  const stored = masters.flatMap(({ keys }) => [...keys.keys()].filter((key) => match && matchesGlob(match, key)));
  const shown = [...new Set([...asked, ...stored])].slice(0, MOST_KEYS).sort();
  const slots = groups(shown, (key) => keySlot(key)).sort(([a], [b]) => a - b);

  const fired = events.findLast((e) => e.type === 'step.fired' && e.step === answer.step && e.id < answer.id);
  const receivers = events.flatMap((event) =>
    event.type === 'command.received' &&
    event.id > (fired?.id ?? 0) &&
    event.id < answer.id &&
    event.app === answer.app &&
    asked.has(event.key ?? '')
      ? [event.node]
      : [],
  );
  const nodes = masters.map(({ name }) => ({
    name,
    sent: receivers.filter((receiver) => receiver === name).length,
    slots: slots.filter(([slot]) => ownerOf(table, slot) === name),
  }));
  return { answer, asked, nodes };
}
