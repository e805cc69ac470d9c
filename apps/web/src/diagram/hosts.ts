import type { World } from '@slotscope/sim-core/view';
import { group } from 'd3-array';
import type { Recording } from '../simulation/recording.ts';
import { notesOf } from './notes.ts';

const MOST_BY_DEFAULT = 10;
/** What puts a host at the centre of a story, however little it says. */
const TURNING_POINT = /crashed|frozen|promoted|migrating|importing|acquired/;

/** Apps, then each shard's nodes together, then Sentinels. */
export function hostsInOrder({ apps, nodes }: World): string[] {
  const shards = group(nodes.values(), ({ shard, watching }) => (watching ? '' : shard));
  return [...apps.keys(), ...[...shards.values()].flat().map(({ name }) => name)];
}

/** As many as stay readable, preferring those that the story is about. */
export function busiestHosts(hosts: readonly string[], recording: Recording): readonly string[] {
  if (hosts.length <= MOST_BY_DEFAULT) return hosts;
  const scores = new Map<string, number>();
  const scoreOf = (host: string): number => scores.get(host) ?? 0;
  for (const { from, to, inFocus, traffic } of recording.flights) {
    if (inFocus && traffic !== 'gossip') for (const host of [from, to]) scores.set(host, scoreOf(host) + 1);
  }
  for (const { host, events } of notesOf(recording)) {
    if (host && TURNING_POINT.test(events[0]?.type ?? '')) scores.set(host, scoreOf(host) + recording.flights.length);
  }
  return hosts.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, MOST_BY_DEFAULT);
}
