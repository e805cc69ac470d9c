import type { Bytes } from '../../resp/bytes.ts';
import { previewText } from '../../store/preview.ts';
import type { LinkedScores } from '../../store/types/score-index.ts';
import type { Difference } from './differences.ts';
import { landmarksIn, type Stretch, type Tower, towerAt } from './towers.ts';
import { positionsOn, type Trail } from './trail.ts';

export type { SkipStep } from '../../store/structures/skip-list.ts';
export type { Stretch, Tower };

interface Entry {
  member: string;
  score: number;
}

export interface ListView {
  kind: 'skiplist';
  size: number;
  linkCount: number;
  /** The part that is drawn apart from the trail: the zoom, or else all. */
  stretch: Stretch;
  /** In order, the header first. */
  towers: Tower[];
  trail: Omit<Trail, 'asked'>;
  /** The first entries in the order of the buckets, and the one that was asked for. */
  dictionary: { bucketCount: number; entries: Entry[]; asked?: { member: string; score: number | undefined } };
  difference?: Difference;
  /** A member to try a command on. Absent if it is very long. */
  sample?: { member: Bytes; score: number; rank: number };
}

export interface PackedView {
  kind: 'listpack';
  size: number;
  entries: Entry[];
}

export interface SkipListPicture {
  key: Bytes;
  keyText: string;
  /** A name that no member has. */
  freeName: string;
  view: ListView | PackedView | { kind: 'absent' } | { kind: 'other'; type: string };
}

export const MOST_ENTRIES = 20;
/** Of a dictionary that cannot be shown whole. */
const SAMPLE_ENTRIES = 5;
/** Its multiples, less their whole part, spread evenly between 0 and 1. */
const GOLDEN_RATIO = 0.618_033_988_75;

export function firstEntries(source: Iterable<readonly [Bytes, number]>): Entry[] {
  const entries: Entry[] = [];
  for (const [member, score] of source) {
    if (entries.push({ member: previewText(member), score }) === MOST_ENTRIES) break;
  }
  return entries;
}

/** `turn` picks the sample. */
export function viewOf(scores: LinkedScores, whole: Trail, zoom: Stretch | undefined, turn: number): ListView {
  const { skipList, dict, size } = scores;
  const { asked, ...trail } = whole;
  const stretch =
    zoom && zoom.first <= size
      ? { first: Math.max(1, zoom.first), last: Math.min(size, zoom.last) }
      : { first: 1, last: size };
  const positions = new Set([0, ...landmarksIn(skipList, stretch), ...positionsOn(skipList, whole)]);
  const rank = Math.floor(((turn * GOLDEN_RATIO) % 1) * size);
  const { bytes, score } = towerAt(skipList, rank + 1);
  return {
    kind: 'skiplist',
    size,
    linkCount: skipList.linkCount,
    stretch,
    towers: [...positions].sort((left, right) => left - right).map((at) => towerAt(skipList, at)),
    trail,
    dictionary: {
      bucketCount: dict.tableSizes.at(-1) ?? 0,
      entries: firstEntries(dict.entries()).slice(0, size > MOST_ENTRIES ? SAMPLE_ENTRIES : undefined),
      asked: asked === undefined ? undefined : { member: previewText(asked), score: dict.peek(asked) },
    },
    sample: bytes === undefined ? undefined : { member: bytes, score, rank },
  };
}
