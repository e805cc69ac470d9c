import type { Bytes } from '../../resp/bytes.ts';

export type ScoredMember = readonly [member: Bytes, score: number];

/** True of the entries up to some point in the order, and false of the rest. */
export type IsBefore = (member: Bytes, score: number) => boolean;

interface Link {
  forward: SkipNode | null;
  /** How many entries the link advances by. Without a `forward`, how many are left. */
  span: number;
}

export interface SkipNode {
  readonly member: Bytes;
  score: number;
  backward: SkipNode | null;
  readonly links: Link[];
}

/** Where a search left one level: the link that it did not take, and how many entries it had passed. */
interface Turn {
  readonly link: Link;
  readonly passed: number;
}

export type SearchGoal = 'insert' | 'delete' | 'rank' | 'position' | 'first' | 'last' | 'count';

/** `at` is a position: the header's is 0, and an entry's is its rank plus 1. Levels count from 0. */
export type SkipStep =
  /** In the dictionary beside the list. */
  | { kind: 'lookup'; member: Bytes; score: number | undefined }
  | { kind: 'rescore'; member: Bytes; score: number; oldScore: number }
  | { kind: 'search'; goal: SearchGoal; member?: Bytes; score?: number; rank?: number }
  | { kind: 'hop'; level: number; at: number; span: number }
  /** The link from here goes too far. Without a `span`, it ends the level. */
  | { kind: 'turn'; level: number; at: number; span: number | undefined }
  | { kind: 'drawn'; at: number; height: number; member: Bytes; score: number }
  | { kind: 'arrived' | 'linked' | 'found' | 'unlinked' | 'overwritten'; at: number }
  | { kind: 'visit'; at: number; direction: 'up' | 'down' };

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
  tail: SkipNode | null = null;
  observer: ((step: SkipStep) => void) | undefined;
  /** A xorshift generator of its own, so that the same inserts build the same list anywhere. */
  private randomBits = 0x9e3779b9;

  /** The member must not be in the list. */
  insert(member: Bytes, score: number): void {
    this.observer?.({ kind: 'search', goal: 'insert', member, score });
    const turns: Turn[] = [];
    const { last, passed } = this.search(sortsBefore(member, score), turns);
    const height = this.drawHeight();
    this.observer?.({ kind: 'drawn', at: passed, height, member, score });
    while (turns.length < height) {
      const link = { forward: null, span: this.size };
      this.header.links.push(link);
      turns.push({ link, passed: 0 });
    }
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
    else this.tail = node;
    this.size++;
    this.linkCount += height;
    this.observer?.({ kind: 'linked', at: passed + 1 });
  }

  delete(member: Bytes, score: number): boolean {
    this.observer?.({ kind: 'search', goal: 'delete', member, score });
    const turns: Turn[] = [];
    const { last, passed } = this.search(sortsBefore(member, score), turns);
    const node = after(last);
    if (node?.member !== member || node.score !== score) return false;
    this.unlink(node, turns, passed);
    return true;
  }

  /** The entry must be in the list. If it stays strictly between its neighbours' scores, it keeps its node and height. */
  rescore(member: Bytes, oldScore: number, score: number): void {
    this.observer?.({ kind: 'search', goal: 'delete', member, score: oldScore });
    const turns: Turn[] = [];
    const { last, passed } = this.search(sortsBefore(member, oldScore), turns);
    const node = after(last);
    if (node?.member !== member) throw new Error('a member of the dictionary is not in the skip list');
    const next = after(node);
    if ((!node.backward || node.backward.score < score) && (!next || next.score > score)) {
      node.score = score;
      this.observer?.({ kind: 'overwritten', at: passed + 1 });
    } else {
      this.unlink(node, turns, passed);
      this.insert(member, score);
    }
  }

  private unlink(node: SkipNode, turns: readonly Turn[], passed: number): void {
    this.observer?.({ kind: 'found', at: passed + 1 });
    for (const [level, { link }] of turns.entries()) {
      const own = node.links[level];
      if (own) link.forward = own.forward;
      link.span += (own?.span ?? 0) - 1;
    }
    const next = after(node);
    if (next) next.backward = node.backward;
    else this.tail = node.backward;
    while (this.header.links.at(-1)?.forward === null) this.header.links.pop();
    this.size--;
    this.linkCount -= node.links.length;
    this.observer?.({ kind: 'unlinked', at: passed });
  }

  /** The entry must be in the list. */
  rankOf(member: Bytes, score: number): number {
    this.observer?.({ kind: 'search', goal: 'rank', member, score });
    const isBefore = sortsBefore(member, score);
    const passes: IsBefore = (other, otherScore) => isBefore(other, otherScore) || other === member;
    return this.search(passes, undefined, (node) => node.member === member).passed - 1;
  }

  countBefore(isBefore: IsBefore): number {
    this.observer?.({ kind: 'search', goal: 'count' });
    return this.search(isBefore).passed;
  }

  /** From the entry of a rank, counted from 0, to one end. Starting at the other end needs no search. */
  walk(rank: number, direction: 'up' | 'down'): Generator<ScoredMember> {
    if (rank < 0 || rank >= this.size) return this.follow(null, 0, direction);
    if (direction === 'up' && rank === 0) return this.follow(after(this.header), 1, direction);
    if (direction === 'down' && rank === this.size - 1) return this.follow(this.tail, this.size, direction);
    this.observer?.({ kind: 'search', goal: 'position', rank });
    const { last, passed } = this.search(
      (_member, _score, otherRank) => otherRank <= rank,
      undefined,
      (_node, nodeRank) => nodeRank === rank,
    );
    return this.follow(last, passed, direction);
  }

  /** One search finds the near end of the range, and the walk stops at the first entry beyond the far one. */
  *between(isBelow: IsBefore, isNotAbove: IsBefore, direction: 'up' | 'down'): Generator<ScoredMember> {
    const [first, { tail }] = [after(this.header), this];
    if (!first || !tail || isBelow(tail.member, tail.score) || !isNotAbove(first.member, first.score)) return;
    const isUp = direction === 'up';
    this.observer?.({ kind: 'search', goal: isUp ? 'first' : 'last' });
    const { last, passed } = this.search(isUp ? isBelow : isNotAbove);
    const isWithin: IsBefore = isUp ? isNotAbove : (member, score) => !isBelow(member, score);
    yield* this.follow(isUp ? after(last) : last, isUp ? passed + 1 : passed, direction, isWithin);
  }

  private *follow(
    start: SkipNode | null,
    position: number,
    direction: 'up' | 'down',
    isWithin?: IsBefore,
  ): Generator<ScoredMember> {
    for (let node = start, at = position; node && (!isWithin || isWithin(node.member, node.score)); ) {
      this.observer?.({ kind: 'visit', at, direction });
      yield [node.member, node.score];
      node = direction === 'up' ? after(node) : node.backward;
      at += direction === 'up' ? 1 : -1;
    }
  }

  /** Finds the last entry that `passes`, or else the header. It goes no lower than the level that reaches a goal. */
  private search(
    passes: (member: Bytes, score: number, rank: number) => boolean,
    turns?: Turn[],
    isGoal?: (node: SkipNode, rank: number) => boolean,
  ): { last: SkipNode; passed: number } {
    let last = this.header;
    let passed = 0;
    for (let level = last.links.length - 1; level >= 0; level--) {
      let link = last.links[level];
      while (link?.forward && passes(link.forward.member, link.forward.score, passed + link.span - 1)) {
        passed += link.span;
        this.observer?.({ kind: 'hop', level, at: passed, span: link.span });
        last = link.forward;
        link = last.links[level];
      }
      if (passed > 0 && isGoal?.(last, passed - 1)) {
        this.observer?.({ kind: 'arrived', at: passed });
        break;
      }
      this.observer?.({ kind: 'turn', level, at: passed, span: link?.forward ? link.span : undefined });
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
