import type { Executor } from '../../executor/executor.ts';
import type { KeyedRequest } from '../../executor/pipeline.ts';
import type { PubSub } from '../../executor/pub-sub.ts';
import type { Script } from '../../executor/script.ts';
import type { Context } from '../../transport/context.ts';
import type { Argument, RawReply } from '../../transport/ports.ts';
import { check, type Rule } from '../../transport/validation.ts';

/** Makes one request, now or with a batch. `prepare` checks the arguments, and what it throws is a rejection. */
export type Call = <Result>(prepare: () => KeyedRequest, parse: (reply: RawReply) => Result) => Promise<Result>;

/** What the data objects of one client, or of one batch, share. */
export interface DataServices {
  context: Context;
  executor: Executor;
  pubSub: PubSub;
  database: number;
  call: Call;
}

export function callAtOnce(executor: Executor): Call {
  return async (prepare, parse) => parse((await executor.run(prepare())).reply);
}

/** Never sent twice, since even a second SET could undo another client's write. */
export function write(commandName: string, key: string, args: readonly Argument[] = []): KeyedRequest {
  return { operation: 'command', command: [commandName, key, ...args], key, isRepeatable: false };
}

export function readMaster(commandName: string, key: string, args?: readonly Argument[]): KeyedRequest {
  return { ...write(commandName, key, args), isRepeatable: true };
}

/** Goes where `readMode` says. */
export function read(commandName: string, key: string, args?: readonly Argument[]): KeyedRequest {
  return { ...readMaster(commandName, key, args), readsFrom: 'any' };
}

export function evaluate(script: Script, keys: readonly [string, ...string[]], args: Argument[]): KeyedRequest {
  return { operation: 'command', script, command: [keys.length, ...keys, ...args], key: keys[0], isRepeatable: false };
}

export const isPositive = (reply: RawReply): boolean => (reply as number) > 0;

const COLLECTION: Rule = {
  expected: 'a list or another iterable, and not a string',
  accepts: (value) => typeof value === 'object' && value !== null && Symbol.iterator in value,
};

export function listOf<Item>(name: string, items: Iterable<Item>): Item[] {
  check(name, items, COLLECTION);
  return [...items];
}

/** A `Map`, a list of pairs or, where keys are strings, a plain object. */
export type Entries<Key, Value> =
  Iterable<readonly [Key, Value]> | (Key extends string ? Record<string, Value> : never);

const PAIR: Rule = { expected: 'a [key, value] pair', accepts: (value) => Array.isArray(value) && value.length === 2 };

export function pairsOf<Key, Value>(entries: Entries<Key, Value>): [Key, Value][] {
  const isRecord = typeof entries === 'object' && entries !== null && !(Symbol.iterator in entries);
  const pairs = isRecord ? Object.entries(entries) : listOf('The entries', entries as Iterable<unknown>);
  for (const pair of pairs) check('Each entry', pair, PAIR);
  return pairs as [Key, Value][];
}
