/** The two encodings of a sorted set. Ranks count from 0. */
import type { Bytes } from '../../resp/bytes.ts';
import { readLooseDouble, toExactText } from '../double.ts';
import { allocatedBytes, sdsBytes } from '../memory.ts';
import { Dict } from '../structures/dict.ts';
import { Listpack } from '../structures/listpack.ts';
import { type IsBefore, type ScoredMember, SkipList, sortsBefore } from '../structures/skip-list.ts';

/** The set's own struct, the list's, and a header node with all 32 levels. */
const EMPTY_SKIP_LIST_BYTES = 16 + 32 + 640;
const NODE_BYTES = 24;
const LINK_BYTES = 16;
const LARGEST_INTEGER_SCORE = 2 ** 62;

/** Members and scores by turns in one listpack, in order. */
export class PackedScores {
  readonly encoding = 'listpack';

  constructor(readonly listpack = new Listpack()) {}

  get size(): number {
    return this.listpack.length / 2;
  }

  get memoryBytes(): number {
    return allocatedBytes(this.listpack.byteLength);
  }

  scoreOf(member: Bytes): number | undefined {
    const index = this.listpack.indexOf(member, 2);
    return index < 0 ? undefined : unpackScore(this.listpack.at(index + 1));
  }

  insert(member: Bytes, score: number): void {
    this.listpack.splice(2 * this.countBefore(sortsBefore(member, score)), 0, member, packScore(score));
  }

  remove(member: Bytes): void {
    this.listpack.splice(this.listpack.indexOf(member, 2), 2);
  }

  rankOf(member: Bytes, score: number): number {
    return this.countBefore(sortsBefore(member, score));
  }

  countBefore(isBefore: IsBefore): number {
    const items = this.listpack.slice();
    let count = 0;
    while (count < this.size && isBefore(items[2 * count] ?? '', unpackScore(items[2 * count + 1]))) count++;
    return count;
  }

  take(rank: number, count: number, direction: 'up' | 'down'): ScoredMember[] {
    const first = direction === 'up' ? rank : rank - count + 1;
    const items = this.listpack.slice(2 * first, 2 * (first + count));
    const entries = Array.from(
      { length: count },
      (_, i) => [items[2 * i] ?? '', unpackScore(items[2 * i + 1])] as const,
    );
    return direction === 'up' ? entries : entries.reverse();
  }
}

/** A skip list for the order, and a dictionary for the score of a member. */
export class LinkedScores {
  readonly encoding = 'skiplist';
  readonly skipList = new SkipList();
  readonly dict = new Dict<number>();
  private memberBytes = 0;

  get size(): number {
    return this.skipList.size;
  }

  get memoryBytes(): number {
    const listBytes = EMPTY_SKIP_LIST_BYTES + this.size * NODE_BYTES + this.skipList.linkCount * LINK_BYTES;
    return listBytes + this.dict.memoryBytes + this.memberBytes;
  }

  scoreOf(member: Bytes): number | undefined {
    const score = this.dict.get(member);
    this.skipList.observer?.({ kind: 'lookup', member, score });
    return score;
  }

  /** A member that is there moves in the list, and keeps its place in the dictionary. */
  insert(member: Bytes, score: number): void {
    const oldScore = this.dict.get(member);
    if (oldScore === undefined) {
      this.memberBytes += sdsBytes(member.length);
      this.skipList.insert(member, score);
    } else {
      this.skipList.observer?.({ kind: 'rescore', member, score, oldScore });
      this.skipList.rescore(member, oldScore, score);
    }
    this.dict.set(member, score);
  }

  remove(member: Bytes, score: number): void {
    this.dict.delete(member);
    this.skipList.delete(member, score);
    this.memberBytes -= sdsBytes(member.length);
  }

  rankOf(member: Bytes, score: number): number {
    return this.skipList.rankOf(member, score);
  }

  countBefore(isBefore: IsBefore): number {
    return this.skipList.countBefore(isBefore);
  }

  take(rank: number, count: number, direction: 'up' | 'down'): ScoredMember[] {
    const entries: ScoredMember[] = [];
    for (const entry of this.skipList.walk(rank, direction)) if (entries.push(entry) === count) break;
    return entries;
  }
}

/** A whole score is packed as an integer, so -0 loses its sign. */
function packScore(score: number): Bytes {
  return Number.isInteger(score) && Math.abs(score) <= LARGEST_INTEGER_SCORE
    ? String(BigInt(score))
    : toExactText(score);
}

function unpackScore(text: Bytes = ''): number {
  const score = Number(text);
  return Number.isNaN(score) ? (readLooseDouble(text)?.value ?? 0) : score;
}
