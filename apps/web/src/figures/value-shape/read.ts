import { display, type EventOf, fromText, keyName, type TraceEvent, type ValuePreview } from '@slotscope/sim-core/view';
import { range } from 'd3-array';

type Answer = EventOf<'step.answered'>;

export interface Shape {
  key: string;
  /** The node of the last write, and what readers call the key there. */
  place: { node: string; name: string };
  value: ValuePreview;
  /** What the value is used as, which its type alone does not tell. */
  use: ValuePreview['type'] | 'bitmap' | 'hyperloglog' | 'geo';
  /** The latest commands that named the key. */
  answers: Answer[];
}

const GEOHASH_BITS = 52;
const DENSE_SKETCH = 'HYLL\0';
const SKETCH_HEADER_BYTES = 16;
const REGISTER_BITS = 6;

/** Without `key`, it is the one last written. */
export function readShape(events: readonly TraceEvent[], key?: string): Shape | undefined {
  const written = events.filter((event) => event.type === 'key.written').findLast((e) => e.key === (key ?? e.key));
  if (!written) return undefined;
  const { value } = written;
  const answers = events
    .filter((event) => event.type === 'step.answered')
    .filter(({ argv }) => argv.slice(1).map(display).includes(written.key));
  const wasGiven = (command: RegExp): boolean => answers.some(({ argv }) => command.test(argv[0] ?? ''));
  let use: Shape['use'] = value.type;
  if (value.type === 'zset' && wasGiven(/^geoadd$/i)) use = 'geo';
  if (value.type === 'string' && wasGiven(/^(setbit|bitfield|bitop)$/i)) use = 'bitmap';
  if (value.type === 'string' && value.text.startsWith('HYLL')) use = 'hyperloglog';
  return {
    key: written.key,
    place: { node: written.node, name: keyName(written) },
    value,
    use,
    answers: answers.slice(-2),
  };
}

/** A preview is text where its bytes are UTF-8, and otherwise has `\xff` escapes. */
function unescaped(text: string): string {
  return fromText(text).replace(/\\x([\da-f]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export const bytesOf = (text: string): number[] => Array.from(unescaped(text), (byte) => byte.charCodeAt(0));

/** The registers that a preview reaches. A small HyperLogLog keeps runs instead, and gives none. */
export function registersOf(text: string): number[] {
  if (!unescaped(text).startsWith(DENSE_SKETCH)) return [];
  const bytes = bytesOf(text).slice(SKETCH_HEADER_BYTES);
  return range(0, bytes.length * 8 - REGISTER_BITS + 1, REGISTER_BITS).map(
    (bit) => (((bytes[bit >> 3] ?? 0) | ((bytes[(bit >> 3) + 1] ?? 0) << 8)) >> (bit & 7)) & (2 ** REGISTER_BITS - 1),
  );
}

export interface Place {
  name: string;
  score: string;
  bits: string;
  /** From 0 to 1, across the smallest cell that holds every place. */
  east: number;
  north: number;
}

/** `shared` is the number of leading bits, in whole pairs, that name that cell. */
export function placesOf(members: readonly (readonly [string, string])[]): { shared: number; places: Place[] } {
  const hashes = members.map(([, score]) => Math.trunc(Number(score)).toString(2).padStart(GEOHASH_BITS, '0'));
  const differs = (end: number): boolean => new Set(hashes.map((bits) => bits.slice(0, end))).size > 1;
  const shared = range(0, GEOHASH_BITS, 2).find((start) => differs(start + 2)) ?? 0;
  const across = (bits: string, first: number): number =>
    range(first, GEOHASH_BITS, 2).reduceRight((rest, index) => (Number(bits[index]) + rest) / 2, 0.5);
  const places = members.map(([name, score], index) => {
    const bits = hashes[index] ?? '';
    return { name, score, bits, east: across(bits, shared), north: across(bits, shared + 1) };
  });
  return { shared, places };
}
