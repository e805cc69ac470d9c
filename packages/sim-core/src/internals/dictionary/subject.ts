import type { Bytes } from '../../resp/bytes.ts';
import type { Argv } from '../../resp/reply.ts';
import { Dict } from '../../store/structures/dict.ts';
import { LinkedScores } from '../../store/types/score-index.ts';
import type { Value } from '../../store/value.ts';

/** The commands that work on one dict. */
export interface Verbs {
  /** Of the names that the lab makes up. */
  prefix: string;
  add(names: Bytes[]): Argv;
  find(name: Bytes): Argv;
  remove(names: Bytes[]): Argv;
  scan(cursor: number): Argv;
}

/** A value's own table, if its encoding has one. */
export function dictOf(value: Value | undefined): Dict<unknown> | undefined {
  if (value?.type !== 'hash' && value?.type !== 'set' && value?.type !== 'zset') return undefined;
  const { structure } = value;
  const dict = structure instanceof LinkedScores ? structure.dict : structure;
  return dict instanceof Dict ? dict : undefined;
}

/** One call of a scan reads as little as it can, so that each can be followed. */
const page = (cursor: number): Argv => [String(cursor), 'COUNT', '1'];

export const KEYSPACE_VERBS: Verbs = {
  prefix: 'k',
  add: (names) => [names.length > 1 ? 'MSET' : 'SET', ...names.flatMap((name) => [name, 'v'])],
  find: (name) => ['EXISTS', name],
  remove: (names) => ['DEL', ...names],
  scan: (cursor) => ['SCAN', ...page(cursor)],
};

export function verbsOf(key: Bytes, type: Value['type']): Verbs {
  const verbs = (
    prefix: string,
    [add = '', find = '', remove = '', scan = '']: Argv,
    item: (name: Bytes) => Argv,
  ): Verbs => ({
    prefix,
    add: (names) => [add, key, ...names.flatMap(item)],
    find: (name) => [find, key, name],
    remove: (names) => [remove, key, ...names],
    scan: (cursor) => [scan, key, ...page(cursor)],
  });
  if (type === 'hash') return verbs('f', ['HSET', 'HGET', 'HDEL', 'HSCAN'], (name) => [name, 'v']);
  if (type === 'zset') return verbs('m', ['ZADD', 'ZSCORE', 'ZREM', 'ZSCAN'], (name) => ['0', name]);
  return verbs('m', ['SADD', 'SISMEMBER', 'SREM', 'SSCAN'], (name) => [name]);
}
