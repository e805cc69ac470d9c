import type { Button, Move } from '../figure.ts';
import type { Picture } from './props.ts';

/** A limit that is further off than this has been raised on purpose, and no button runs at it. */
const MOST_MADE = 2000;
const WIDER_INTEGER: Record<number, string> = { 2: '70000', 4: '5000000000' };

/** In a ziplist each takes 251 bytes, which a one-byte `prevlen` can only just describe. */
const NEARLY_WIDE = [...'abcd'].map((letter) => letter.repeat(248));

export const CASCADE_READY: Move[] = [
  'CONFIG SET hash-max-listpack-value 300',
  `HSET wide f x ${NEARLY_WIDE.join(' ')}`,
];
export const CASCADE_START = `HSET wide f ${'y'.repeat(260)}`;

type Collection = 'hash' | 'zset' | 'set' | 'list';
type Commands = Partial<Record<Collection, (string | undefined)[]>>;

/** The command for the type in hand, with the key put in. None if an argument is missing. */
function onKey({ inHand }: Picture, commands: Commands): Move[] {
  const [name, ...rest] = (inHand && commands[inHand.type as Collection]) ?? [];
  const command = [name, inHand?.key, ...rest];
  return command.every((part) => part !== undefined) ? [{ command }] : [];
}

function add(picture: Picture, count: number): Move[] {
  if (count < 1 || count > MOST_MADE) return [];
  const numbers = Array.from({ length: count }, (_, place) => String(picture.handles.freeNumber + place));
  return onKey(picture, {
    hash: ['HSET', ...numbers.flatMap((number) => [`f${number}`, `v${number}`])],
    zset: ['ZADD', ...numbers.flatMap((number) => [number, `m${number}`])],
    set: ['SADD', ...numbers],
    list: ['RPUSH', ...numbers.map((number) => `n${number}`)],
  });
}

function find(picture: Picture): Move[] {
  const { middle } = picture.handles;
  return onKey(picture, { hash: ['HGET', middle], zset: ['ZSCORE', middle], set: ['SISMEMBER', middle] });
}

function remove(picture: Picture): Move[] {
  const { bulkiest } = picture.handles;
  return onKey(picture, {
    hash: ['HDEL', bulkiest],
    zset: ['ZREM', bulkiest],
    set: ['SREM', bulkiest],
    list: ['LPOP'],
  });
}

function fill(picture: Picture): Move[] {
  const [entries] = picture.gauges;
  return entries && picture.view?.kind !== 'converted' ? add(picture, entries.limit - entries.value) : [];
}

/** Something too big for the structure as it is: a long string, a wider integer, or at last no integer. */
function outgrow(picture: Picture): Move[] {
  const { view, gauges } = picture;
  if (view?.kind === 'intset') return onKey(picture, { set: ['SADD', WIDER_INTEGER[view.widthBytes] ?? 'many'] });
  const limit = gauges[1]?.limit ?? MOST_MADE;
  if (view?.kind !== 'listpack' || limit >= MOST_MADE) return [];
  const long = 'x'.repeat(limit + 1);
  return onKey(picture, { hash: ['HSET', 'long', long], zset: ['ZADD', '0', long] });
}

function insert(picture: Picture): Move[] {
  const { middle, freeNumber } = picture.handles;
  return onKey(picture, { list: ['LINSERT', 'AFTER', middle, `n${freeNumber}`] });
}

export const BUTTONS: Button<Picture>[] = [
  { id: 'add', moves: (picture) => add(picture, 1) },
  { id: 'find', moves: find },
  { id: 'remove', moves: remove },
  { id: 'insert', moves: insert },
  { id: 'fill', moves: fill },
  { id: 'outgrow', moves: outgrow },
  { id: 'cascade', moves: () => ['DEL wide', ...CASCADE_READY, CASCADE_START] },
];
