import type { TraceEvent } from '../events/index.ts';
import { applyAppEvent, newApp } from './apply-app-event.ts';
import { applyFailureEvent } from './apply-failure-event.ts';
import { applyNodeEvent, newNode } from './apply-node-event.ts';
import { emptyWorld, type World } from './world.ts';

const EVENTS_PER_KEYFRAME = 512;

/** How many of `items`, which are in time order, come at or before `timeMs`. */
export function countUpTo<Item>(items: readonly Item[], timeOf: (item: Item) => number, timeMs: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (timeOf(items[middle] as Item) <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The world at any moment of a recorded run, rebuilt from the nearest keyframe. */
export class History {
  private readonly keyframes: World[] = [emptyWorld()];

  constructor(readonly events: readonly TraceEvent[]) {
    const world = emptyWorld();
    events.forEach((event, index) => {
      apply(world, event);
      if ((index + 1) % EVENTS_PER_KEYFRAME === 0) this.keyframes.push(structuredClone(world));
    });
  }

  /** After every event up to and including `timeMs`. */
  worldAt(timeMs: number): World {
    const count = countUpTo(this.events, (event) => event.at, timeMs);
    const keyframe = Math.floor(count / EVENTS_PER_KEYFRAME);
    const world = structuredClone(this.keyframes[keyframe] as World);
    for (const event of this.events.slice(keyframe * EVENTS_PER_KEYFRAME, count)) apply(world, event);
    return world;
  }

  /** The event's cause, then that one's cause, and so on to a root. */
  causesOf(event: TraceEvent): TraceEvent[] {
    const chain: TraceEvent[] = [];
    for (let link = this.events[event.cause ?? -1]; link; link = this.events[link.cause ?? -1]) chain.push(link);
    return chain;
  }
}

function apply(world: World, event: TraceEvent): void {
  switch (event.type) {
    case 'node.started':
      world.nodes.set(event.node, newNode(world, event));
      return;
    case 'app.started':
    case 'app.crashed':
      world.apps.set(event.app, { ...newApp(event.app), status: event.type === 'app.crashed' ? 'crashed' : 'up' });
      return;
    case 'link.cut':
      world.cuts.push({ from: event.from, to: event.to });
      return;
    case 'link.healed':
      world.cuts = world.cuts.filter(({ from, to }) => from !== event.from || to !== event.to);
      return;
  }
  const app = 'app' in event && world.apps.get(event.app ?? '');
  if (app) applyAppEvent(app, event);
  const node = 'node' in event && world.nodes.get(event.node ?? '');
  if (!node) return;
  applyNodeEvent(world, node, event);
  applyFailureEvent(world, node, event);
}
