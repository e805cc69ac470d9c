import type { Versions } from '@slotscope/sim-core/share';
import { inClassroom } from '../lessons/classroom.ts';
import { hrefOf, type Route } from '../lessons/route.ts';
import { RUNS } from './runs.ts';

const VERSION = 1;
export const LONGEST_LIST = 2000;

export interface Playlist {
  runs: Route[];
  /** What the link names and this release does not have. */
  unknown: string[];
}

/** Names a message under `playlist.refused`. */
export interface ListRefusal {
  cause: 'newer' | 'damaged' | 'too-long';
  versions?: Versions;
}

/** `4`, `4.finish` for a twist, and `lock-lost` for a replay. */
export function itemOf({ lesson, twist }: Route): string {
  return [lesson.path.split('/')[1], twist].filter(Boolean).join('.');
}

export const encodePlaylist = (runs: readonly Route[]): string => [`v${VERSION}`, ...runs.map(itemOf)].join();

/** Reads `v1,3,4.finish,lock-lost`. */
export function decodePlaylist(list: string): Playlist | ListRefusal {
  if (list.length > LONGEST_LIST) return { cause: 'too-long' };
  const [head = '', ...rest] = list.split(',').map((item) => item.trim());
  const version = Number(/^v(\d+)$/.exec(head)?.[1]);
  if (version > VERSION) return { cause: 'newer', versions: { written: version, readable: VERSION } };
  if (version !== VERSION) return { cause: 'damaged' };
  const items = [...new Set(rest.filter(Boolean))];
  const found = items.map((item) => RUNS.find((run) => itemOf(run) === item));
  return { runs: found.filter((run) => run !== undefined), unknown: items.filter((_, index) => !found[index]) };
}

/** A list that cannot be read has none. */
export function runsOf(list: string): Route[] {
  const playlist = decodePlaylist(list);
  return 'cause' in playlist ? [] : playlist.runs;
}

/** Its index, or −1. A twist that the list does not name is a detour from its lesson's place. */
export function placeIn(runs: readonly Route[], route: Route): number {
  const exact = runs.findIndex((run) => itemOf(run) === itemOf(route));
  return exact >= 0 ? exact : runs.findIndex(({ lesson }) => lesson === route.lesson);
}

export const hrefInList = (
  target: Route | 'playlist' | 'handout' | 'teach',
  list: string,
  presenting = false,
): string => inClassroom(typeof target === 'string' ? `#/course/${target}` : hrefOf(target), { list, presenting });
