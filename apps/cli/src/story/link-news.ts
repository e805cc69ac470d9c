import type { TraceEvent } from '@slotscope/sim-core';
import { formatDuration } from '@slotscope/sim-core/scenario';
import type { Beat } from './beat.ts';
import { someNames } from './chorus.ts';

type LinkEvent = Extract<TraceEvent, { type: 'link.cut' | 'link.healed' | 'link.slowed' }>;

export function isLinkEvent(event: TraceEvent): event is LinkEvent {
  return event.type === 'link.cut' || event.type === 'link.healed' || event.type === 'link.slowed';
}

function change(event: LinkEvent): string {
  if (event.type !== 'link.slowed') return event.type === 'link.cut' ? 'is cut' : 'heals';
  return event.latencyMs === null ? 'is back to its usual speed' : `now takes ${formatDuration(event.latencyMs)}`;
}

/** One beat for all the directions that change alike at one moment, as a partition's do. */
export class LinkNews implements Beat {
  readonly who = '';
  readonly tone: Beat['tone'];
  private readonly reach = new Map<string, string[]>();

  constructor(private readonly first: LinkEvent) {
    this.tone = first.type === 'link.cut' ? 'red' : first.type === 'link.healed' ? 'green' : 'yellow';
    this.absorbs(first);
  }

  absorbs(event: LinkEvent): boolean {
    if (event.at !== this.first.at || change(event) !== change(this.first)) return false;
    this.reach.set(event.from, [...(this.reach.get(event.from) ?? []), event.to]);
    return true;
  }

  get text(): string {
    const sides = new Map<string, { near: string[]; far: string[] }>();
    for (const [from, far] of this.reach) {
      const key = far.toSorted().join();
      sides.set(key, { near: [...(sides.get(key)?.near ?? []), from], far });
    }
    const told = new Set<string>();
    const smallestFirst = [...sides.values()].sort((a, b) => a.near.length - b.near.length);
    const parts = smallestFirst.flatMap(({ near, far }) => {
      const [host = ''] = near;
      const isMutual = far.every((other) => this.reach.get(other)?.includes(host));
      const untold = isMutual ? far.filter((other) => !told.has(other)) : far;
      if (isMutual) for (const name of near) told.add(name);
      return untold.length === 0 ? [] : `${someNames(near)} ${isMutual ? '↔' : '→'} ${someNames(untold)}`;
    });
    return `the network ${change(this.first)}: ${parts.join('; ')}`;
  }
}
