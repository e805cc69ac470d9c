import type { Bytes } from '../../resp/bytes.ts';

export type ScoredMember = readonly [member: Bytes, score: number];

/** True of the entries up to some point in the order, and false of the rest. */
export type IsBefore = (member: Bytes, score: number) => boolean;

interface Link {
  forward: SkipNode | null;
  /** How many entries the link advances by. Without a `forward`, how many are left. */
  span: number;
}

interface SkipNode {
  readonly member: Bytes;
  readonly score: number;
  backward: SkipNode | null;
  readonly links: Link[];
}

/** Where a search left one level: the link that it did not take, and how many entries it had passed. */
interface Turn {
  readonly link: Link;
  readonly passed: number;
}

const MAX_LEVELS = 32;

/** By score, and among equal scores by the members' bytes. */
export function sortsBefore(member: Bytes, score: number): IsBefore {
  return (other, otherScore) => otherScore < score || (otherScore === score && other < member);
}

/** The order of a large sorted set. The spans along a search add up to a rank. */
export class SkipList {
  size = 0;
  /** Of all the entries together. */
  linkCount = 0;
  /** Has as many links as the tallest entry. */
  readonly header: SkipNode = { member: '', score: 0, backward: null, links: [] };
  /** A xorshift generator of its own, so that the same inserts build the same list anywhere. */
  private randomBits = 0x9e3779b9;

  /** The member must not be in the list. */
  insert(member: Bytes, score: number): void {
    const height = this.drawHeight();
    while (this.header.links.length < height) this.header.links.push({ forward: null, span: this.size });
    const turns: Turn[] = [];
    const { last, passed } = this.search(sortsBefore(member, score), turns);
    const node: SkipNode = { member, score, backward: last === this.header ? null : last, links: [] };
    for (const [level, { link, passed: passedOnLevel }] of turns.entries()) {
      if (level < height) {
        const gap = passed - passedOnLevel;
        node.links.push({ forward: link.forward, span: link.span - gap });
        link.forward = node;
        link.span = gap;
      }
      link.span++;
    }
    const next = after(node);
    if (next) next.backward = node;
    this.size++;
    this.linkCount += height;
  }

  delete(member: Bytes, score: number): boolean {
    const turns: Turn[] = [];
    const node = after(this.search(sortsBefore(member, score), turns).last);
    if (node?.member !== member || node.score !== score) return false;
    for (const [level, { link }] of turns.entries()) {
      const own = node.links[level];
      if (own) link.forward = own.forward;
      link.span += (own?.span ?? 0) - 1;
    }
    const next = after(node);
    if (next) next.backward = node.backward;
    while (this.header.links.at(-1)?.forward === null) this.header.links.pop();
    this.size--;
    this.linkCount -= node.links.length;
    return true;
  }

  countBefore(isBefore: IsBefore): number {
    return this.search(isBefore).passed;
  }

  /** From the entry of a rank, counted from 0, to one end. */
  *walk(rank: number, direction: 'up' | 'down'): Generator<ScoredMember> {
    if (rank < 0 || rank >= this.size) return;
    let node: SkipNode | null = this.search((_member, _score, otherRank) => otherRank <= rank).last;
    for (; node; node = direction === 'up' ? after(node) : node.backward) yield [node.member, node.score];
  }

  /** Finds the last entry that `passes`, or else the header. */
  private search(
    passes: (member: Bytes, score: number, rank: number) => boolean,
    turns?: Turn[],
  ): { last: SkipNode; passed: number } {
    let last = this.header;
    let passed = 0;
    for (let level = last.links.length - 1; level >= 0; level--) {
      let link = last.links[level];
      while (link?.forward && passes(link.forward.member, link.forward.score, passed + link.span - 1)) {
        passed += link.span;
        last = link.forward;
        link = last.links[level];
      }
      if (turns && link) turns[level] = { link, passed };
    }
    return { last, passed };
  }

  /** One entry in four reaches each next level. */
  private drawHeight(): number {
    let height = 1;
    while (height < MAX_LEVELS && this.drawBits() >>> 30 === 0) height++;
    return height;
  }

  private drawBits(): number {
    this.randomBits ^= this.randomBits << 13;
    this.randomBits ^= this.randomBits >>> 17;
    this.randomBits ^= this.randomBits << 5;
    return this.randomBits;
  }
}

const after = (node: SkipNode): SkipNode | null => node.links[0]?.forward ?? null;
