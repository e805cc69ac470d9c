/** A value in Redis 7.0's RDB format: a byte for its type and encoding, then its contents. */
import type { Bytes } from '../../resp/bytes.ts';
import { readLooseDouble } from '../double.ts';
import type { StoreSettings } from '../settings.ts';
import { Intset } from '../structures/intset.ts';
import { Listpack } from '../structures/listpack.ts';
import { type ScoredMember, sortsBefore } from '../structures/skip-list.ts';
import { HashValue } from '../types/hash.ts';
import { ListValue } from '../types/list.ts';
import { PackedScores } from '../types/score-index.ts';
import { SetValue } from '../types/set.ts';
import { SortedSetValue } from '../types/sorted-set.ts';
import { stringValue, type Value } from '../value.ts';
import { badFormat, encodeLength, encodeScore, encodeString, orBadFormat, type RdbReader } from './primitives.ts';

const STRING = 0;
/** Read, but no longer written. */
const PLAIN_LIST = 1;
const SET_TABLE = 2;
const HASH_TABLE = 4;
const SORTED_SET_SKIP_LIST = 5;
const SET_INTSET = 11;
const HASH_LISTPACK = 16;
const SORTED_SET_LISTPACK = 17;
const QUICKLIST = 18;

/** A quicklist's node is one bare item, which Redis keeps for those of a gigabyte, or a listpack. */
const BARE_NODE = 1;
const PACKED_NODE = 2;

const packed = (type: number, structure: Listpack | Intset): Bytes =>
  String.fromCharCode(type) + encodeString(structure.toBytes());

function repeated<Item>(type: number, items: readonly Item[], encode: (item: Item) => Bytes): Bytes {
  return String.fromCharCode(type) + encodeLength(items.length) + items.map(encode).join('');
}

export function encodeValue(value: Value): Bytes {
  switch (value.type) {
    case 'string':
      return String.fromCharCode(STRING) + encodeString(value.bytes);
    case 'list':
      return repeated(QUICKLIST, [...value.items.listpacks()], (node) => packed(PACKED_NODE, node));
    case 'hash':
      if (value.structure instanceof Listpack) return packed(HASH_LISTPACK, value.structure);
      return repeated(HASH_TABLE, value.entries(), ([field, bytes]) => encodeString(field) + encodeString(bytes));
    case 'set':
      if (value.structure instanceof Intset) return packed(SET_INTSET, value.structure);
      return repeated(SET_TABLE, [...value], encodeString);
    case 'zset': {
      if (value.structure instanceof PackedScores) return packed(SORTED_SET_LISTPACK, value.structure.listpack);
      // Highest first, so that each member is loaded at the skip list's head.
      const entries = [...value].reverse();
      return repeated(SORTED_SET_SKIP_LIST, entries, ([member, score]) => encodeString(member) + encodeScore(score));
    }
  }
}

/** Checks everything, as Redis does with `sanitize-dump-payload yes`. The encoding follows this node's settings. */
export function decodeValue(reader: RdbReader, settings: StoreSettings): Value {
  const readString = (): Bytes => reader.string();
  switch (reader.unsigned(1)) {
    case STRING:
      return stringValue(readString());
    case PLAIN_LIST: {
      const list = ListValue.empty(settings);
      for (const item of reader.repeated(readString)) list.items.push('right', item);
      return list;
    }
    case QUICKLIST:
      return readQuicklist(reader, settings);
    case HASH_TABLE: {
      const hash = new HashValue();
      hash.setAll(distinct(reader.repeated((): [Bytes, Bytes] => [readString(), readString()])).flat(), settings);
      return hash;
    }
    case HASH_LISTPACK:
      return HashValue.fromListpack(readPairs(reader).listpack, settings);
    case SET_TABLE:
      return SetValue.from(distinct(reader.repeated((): [Bytes] => [readString()])).flat(), settings);
    case SET_INTSET:
      return readIntset(reader, settings);
    case SORTED_SET_SKIP_LIST:
      return SortedSetValue.from(
        distinct(reader.repeated((): ScoredMember => [readString(), reader.score()])),
        settings,
      );
    case SORTED_SET_LISTPACK:
      return readPackedScores(reader, settings);
    default:
      throw badFormat();
  }
}

/** The entries, unless there are none or two have the same name. */
function distinct<Entry extends readonly [Bytes, ...unknown[]]>(entries: Entry[]): Entry[] {
  if (entries.length === 0 || new Set(entries.map(([name]) => name)).size < entries.length) throw badFormat();
  return entries;
}

function readPairs(reader: RdbReader): { listpack: Listpack; pairs: [Bytes, Bytes][] } {
  const listpack = orBadFormat(Listpack.fromBytes(reader.string()));
  const items = listpack.slice();
  const pairs = items.flatMap((name, i): [Bytes, Bytes][] => (i % 2 === 0 ? [[name, orBadFormat(items[i + 1])]] : []));
  return { listpack, pairs: distinct(pairs) };
}

function readQuicklist(reader: RdbReader, settings: StoreSettings): ListValue {
  const list = ListValue.empty(settings);
  const nodes = reader.repeated(() => {
    const kind = reader.length();
    if (kind === BARE_NODE) return Listpack.from([reader.string()]);
    return orBadFormat(kind === PACKED_NODE ? Listpack.fromBytes(reader.string()) : undefined);
  });
  for (const node of nodes) if (node.length > 0) list.items.appendListpack(node);
  if (list.items.length === 0) throw badFormat();
  return list;
}

function readIntset(reader: RdbReader, settings: StoreSettings): SetValue {
  const set = new SetValue(orBadFormat(Intset.fromBytes(reader.string())));
  if (set.size === 0) throw badFormat();
  if (set.size > settings['set-max-intset-entries']) set.expand();
  return set;
}

function readPackedScores(reader: RdbReader, settings: StoreSettings): SortedSetValue {
  const { listpack, pairs } = readPairs(reader);
  let previous: ScoredMember | undefined;
  for (const [member, scoreText] of pairs) {
    const score = orBadFormat(readLooseDouble(scoreText)).value;
    if (previous && !sortsBefore(member, score)(...previous)) throw badFormat();
    previous = [member, score];
  }
  const sorted = new SortedSetValue(listpack);
  if (sorted.size > settings['zset-max-listpack-entries']) sorted.expand();
  return sorted;
}
