import type { ValuePreview } from '../../events/node.ts';
import type { Bytes } from '../../resp/bytes.ts';
import { toExactText } from '../double.ts';
import { OBJECT_BYTES } from '../memory.ts';
import { PREVIEW_ITEMS, previewText } from '../preview.ts';
import type { StoreSettings } from '../settings.ts';
import type { Listpack } from '../structures/listpack.ts';
import type { IsBefore, ScoredMember } from '../structures/skip-list.ts';
import { LinkedScores, PackedScores } from './score-index.ts';

/** The ranks from `first` up to, but without, `end`. */
export type RankSpan = readonly [first: number, end: number];

/** A listpack while it is small and its members are short. Once a skip list, it stays one. */
export class SortedSetValue implements Iterable<ScoredMember> {
  readonly type = 'zset';
  private index: PackedScores | LinkedScores;

  /** The listpack has members and scores by turns, in order. */
  constructor(listpack?: Listpack) {
    this.index = new PackedScores(listpack);
  }

  static from(entries: Iterable<ScoredMember>, settings: StoreSettings): SortedSetValue {
    const all = [...entries];
    const sorted = new SortedSetValue();
    if (!all.every(([member]) => fitsListpack(all.length, member, settings))) sorted.expand();
    for (const [member, score] of all) sorted.set(member, score, settings);
    return sorted;
  }

  get encoding(): 'listpack' | 'skiplist' {
    return this.index.encoding;
  }

  get structure(): PackedScores | LinkedScores {
    return this.index;
  }

  get size(): number {
    return this.index.size;
  }

  get memoryBytes(): number {
    return OBJECT_BYTES + this.index.memoryBytes;
  }

  [Symbol.iterator](): Iterator<ScoredMember> {
    const { index } = this;
    return index instanceof LinkedScores ? index.skipList.walk(0, 'up') : this.slice([0, this.size]).values();
  }

  scoreOf(member: Bytes): number | undefined {
    return this.index.scoreOf(member);
  }

  rankOf(member: Bytes): number | undefined {
    const score = this.scoreOf(member);
    return score === undefined ? undefined : this.index.rankOf(member, score);
  }

  countBefore(isBefore: IsBefore): number {
    return this.index.countBefore(isBefore);
  }

  /** The part of the span that exists, from either of its ends. */
  slice(span: RankSpan, direction: 'up' | 'down' = 'up'): ScoredMember[] {
    const [first, end] = [Math.max(0, span[0]), Math.min(this.size, span[1])];
    return first < end ? this.index.take(direction === 'up' ? first : end - 1, end - first, direction) : [];
  }

  set(member: Bytes, score: number, settings: StoreSettings): void {
    // A member that is already packed may stay so, whatever the settings have become.
    if (this.encoding === 'listpack' && !this.delete(member) && !fitsListpack(this.size + 1, member, settings)) {
      this.expand();
    }
    this.index.insert(member, score);
  }

  delete(member: Bytes): boolean {
    const score = this.scoreOf(member);
    if (score !== undefined) this.index.remove(member, score);
    return score !== undefined;
  }

  /** Changes to the `skiplist` encoding. */
  expand(): void {
    if (this.encoding === 'listpack') this.index = this.toLinked();
  }

  copy(): SortedSetValue {
    const copy = new SortedSetValue();
    copy.index = this.index instanceof PackedScores ? new PackedScores(this.index.listpack.clone()) : this.toLinked();
    return copy;
  }

  preview(): ValuePreview {
    const lowest = this.slice([0, PREVIEW_ITEMS]);
    const members = lowest.map(([member, score]) => [previewText(member), toExactText(score)] as const);
    return { type: 'zset', length: this.size, members };
  }

  private toLinked(): LinkedScores {
    const linked = new LinkedScores();
    for (const [member, score] of this) linked.insert(member, score);
    return linked;
  }
}

function fitsListpack(size: number, member: Bytes, settings: StoreSettings): boolean {
  return size <= settings['zset-max-listpack-entries'] && member.length <= settings['zset-max-listpack-value'];
}
