import type { TraceEvent } from '../events/index.ts';
import { applyAppEvent, newApp } from './apply-app-event.ts';
import { applyFailureEvent } from './apply-failure-event.ts';
import { applyNodeEvent, newNode } from './apply-node-event.ts';
import { copyWorld, sizeOf } from './copy-world.ts';
import { emptyWorld, type NodeView, type World } from './world.ts';

const LEAST_EVENTS_PER_KEYFRAME = 1024;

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

/** The world after the first `count` events. Nothing changes it. */
interface Keyframe {
  count: number;
  world: World;
}

/** The world at any moment of a recorded run, rebuilt from the nearest keyframe. */
export class History {
  private readonly all: TraceEvent[] = [];
  private keyframes: Keyframe[] = [{ count: 0, world: emptyWorld() }];
  /** The last one asked for. Several views ask for the same, and playback goes on from it. */
  private latest: Keyframe = { count: 0, world: emptyWorld() };

  constructor(events: readonly TraceEvent[] = []) {
    this.append(events);
  }

  get events(): readonly TraceEvent[] {
    return this.all;
  }

  append(events: readonly TraceEvent[]): void {
    for (const event of events) this.all.push(event);
    for (;;) {
      const last = this.keyframes.at(-1) as Keyframe;
      // A larger world is kept less often, so that keyframes never outweigh the events.
      const count = last.count + Math.max(LEAST_EVENTS_PER_KEYFRAME, sizeOf(last.world));
      if (count > this.all.length) return;
      this.keyframes.push(this.replay(last, count));
    }
  }

  /** Goes on as `other` does, up to `count` events in all, and shares its memory. So far the two must be alike. */
  follow(other: History, count: number): void {
    for (const event of other.all.slice(this.all.length, count)) this.all.push(event);
    this.keyframes = other.keyframes.filter((keyframe) => keyframe.count <= count);
  }

  /** After every event up to and including `timeMs`. */
  worldAt(timeMs: number): World {
    const { keyframes, latest } = this;
    const count = countUpTo(this.all, (event) => event.at, timeMs);
    const keyframe = keyframes[countUpTo(keyframes, (each) => each.count, count) - 1] as Keyframe;
    const start = latest.count > keyframe.count && latest.count <= count ? latest : keyframe;
    this.latest = start.count === count ? start : this.replay(start, count);
    return copyWorld(this.latest.world);
  }

  private replay(start: Keyframe, count: number): Keyframe {
    const world = copyWorld(start.world);
    for (const event of this.all.slice(start.count, count)) apply(world, event);
    return { count, world };
  }
}

/** A key expires by its node's wall clock, so a jump ahead brings that nearer. */
function hastenExpiries(node: NodeView | undefined, byMs: number): void {
  for (const [name, { value, expiresAt }] of node?.keys ?? [])
    if (expiresAt !== null) node?.keys.set(name, { value, expiresAt: expiresAt - byMs });
}

function apply(world: World, event: TraceEvent): void {
  switch (event.type) {
    case 'message.sent':
    case 'message.delivered':
      return;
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
    case 'link.slowed': {
      const { from, to, latencyMs } = event;
      const others = world.slowLinks.filter((link) => link.from !== from || link.to !== to);
      world.slowLinks = latencyMs === null ? others : [...others, { from, to, latencyMs }];
      return;
    }
    case 'clock.skewed':
      world.skews = new Map(world.skews).set(event.host, (world.skews.get(event.host) ?? 0) + event.byMs);
      hastenExpiries(world.nodes.get(event.host), event.byMs);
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
