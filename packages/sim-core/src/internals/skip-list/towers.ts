/** Reads a skip list for drawing, unseen by its observer. */
import type { Bytes } from '../../resp/bytes.ts';
import { previewText, startOf } from '../../store/preview.ts';
import type { SkipList, SkipNode } from '../../store/structures/skip-list.ts';

/** Positions, both included. The header's is 0, and an entry's is its rank plus 1. */
export interface Stretch {
  first: number;
  last: number;
}

export interface Tower {
  at: number;
  member: string;
  /** To name it in a command. Absent if it is very long. */
  bytes: Bytes | undefined;
  score: number;
  /** From the bottom level up. `to` is null where the level ends. */
  links: { span: number; to: number | null }[];
  /** The member that the backward pointer leads to. */
  backward: string | null;
}

/** A stretch this short is drawn whole. */
const MOST_IN_FULL = 20;
const MOST_LANDMARKS = 8;

/** The last node that passes, on the lowest level that is looked at. */
export function descend(
  list: SkipList,
  passes: (node: SkipNode, at: number) => boolean,
  lowestLevel = 0,
): [node: SkipNode, at: number] {
  let [node, at] = [list.header, 0];
  for (let level = node.links.length - 1; level >= lowestLevel; level--) {
    for (let link = node.links[level]; link?.forward && passes(link.forward, at + link.span); ) {
      [node, at] = [link.forward, at + link.span];
      link = node.links[level];
    }
  }
  return [node, at];
}

const nodeAt = (list: SkipList, position: number): SkipNode => descend(list, (_, at) => at <= position)[0];

export function towerAt(list: SkipList, at: number): Tower {
  const { member, score, links, backward } = nodeAt(list, at);
  return {
    at,
    member: previewText(member),
    bytes: startOf(member) === member ? member : undefined,
    score,
    links: links.map(({ span, forward }) => ({ span, to: forward && at + span })),
    backward: backward && previewText(backward.member),
  };
}

export const positionsIn = ({ first, last }: Stretch): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** All of a short stretch. Of a long one, the ends and the tallest towers, spread evenly if they are too many. */
export function landmarksIn(list: SkipList, stretch: Stretch): number[] {
  const { first, last } = stretch;
  if (last - first < MOST_IN_FULL) return positionsIn(stretch);
  let tallest: number[] = [];
  for (let level = list.header.links.length - 1; level >= 0 && tallest.length < MOST_LANDMARKS / 2; level--) {
    tallest = [];
    let [node, at] = descend(list, (_, position) => position < first, level);
    for (let link = node.links[level]; link?.forward && at + link.span <= last; link = node.links[level]) {
      [node, at] = [link.forward, at + link.span];
      tallest.push(at);
    }
  }
  const stride = Math.ceil(tallest.length / MOST_LANDMARKS);
  return [first, ...tallest.filter((_, index) => index % stride === 0), last];
}
