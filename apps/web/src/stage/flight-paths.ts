import { countUpTo, type Flight, isStatus } from '@slotscope/sim-core/view';
import { groups } from 'd3-array';
import { perObject } from '../shell/per-object.ts';
import { flightCaption } from '../wording/flight.ts';
import type { Box, Curve } from './geometry.ts';
import type { Layout } from './layout.ts';
import { curveBetween, labelBoxes, placeLabel, spotsAbove, spotsAlong } from './place-labels.ts';
import { fitText, textWidth } from './text-width.ts';

export interface FlightPath {
  /** The first of a broadcast stands for all of it. */
  flight: Flight;
  /** None for what redis-cli says beside its node. */
  trails: { flight: Flight; curve: Curve }[];
  text: string;
  label: Box;
}

/** One message, and its copies to other hosts. */
interface Broadcast {
  flight: Flight;
  copies: { flight: Flight; lane: number }[];
}

/** More than this at once cannot be read; a scene's earlier messages make way. */
const MOST_AT_ONCE = 6;
/** A long scene starts on a clear stage after this many labels, so no label's place depends on more than these. */
const LABELS_PER_PAGE = 24;
/** A broadcast to more hosts draws only this many of its paths. Its label counts them all. */
const MOST_TRAILS = 8;
const LANES = 4;

export const broadcastsOf = perObject((flights: readonly Flight[]): Broadcast[] => {
  // An OK to redis-cli adds nothing to its command.
  const drawn = flights.filter(({ from, to, reply }) => from !== to || !isStatus(reply));
  const laneOf = new Map(
    groups(drawn, ({ from, to }) => [from, to].sort().join()).flatMap(([, sameHosts]) => {
      const lanes = Math.min(sameHosts.length, LANES);
      return sameHosts.map((flight, index): [Flight, number] => [flight, (index % lanes) - (lanes - 1) / 2]);
    }),
  );
  return groups(drawn, (flight) => `${flight.from} ${flight.sentAt} ${flightCaption(flight)}`).map(([, copies]) => ({
    flight: copies[0] as Flight,
    copies: copies.map((flight) => ({ flight, lane: laneOf.get(flight) ?? 0 })),
  }));
});

export function countSent(broadcasts: readonly Broadcast[], timeMs: number): number {
  return countUpTo(broadcasts, ({ flight }) => flight.sentAt, timeMs);
}

/** Places a scene's labels as they are wanted. A label's place depends only on earlier ones, so it never moves. */
export class PathPlanner {
  /** By position in the scene: what is on the stage once that message has left. */
  private readonly shown = new Map<number, FlightPath[]>();

  constructor(
    private readonly broadcasts: readonly Broadcast[],
    private readonly layout: Layout,
    private readonly obstacles: readonly Box[],
  ) {}

  pathsAfter(sent: number): FlightPath[] {
    const broadcast = this.broadcasts[sent - 1];
    if (!broadcast) return [];
    const paths = this.shown.get(sent) ?? this.plan(broadcast, sent);
    this.shown.set(sent, paths);
    return paths;
  }

  private plan({ flight, copies }: Broadcast, number: number): FlightPath[] {
    const { layout } = this;
    const { fontSize } = layout;
    const earlier = number % LABELS_PER_PAGE === 1 ? [] : this.pathsAfter(number - 1).slice(1 - MOST_AT_ONCE);
    const trails = copies.slice(0, MOST_TRAILS).flatMap((copy) => {
      const curve = curveBetween(copy.flight, layout, copy.lane);
      return curve ? [{ flight: copy.flight, curve }] : [];
    });
    const prefix = this.broadcasts.length > 1 ? `${number} ` : '';
    const caption = fitText(prefix + flightCaption(flight), fontSize, fontSize * (layout.compact ? 17 : 28));
    const text = copies.length > 1 ? `${caption} ×${copies.length}` : caption;
    const size = { width: textWidth(text, fontSize) + fontSize * 1.4, height: fontSize * 1.75 };
    const spots =
      trails.length > 0
        ? trails.flatMap(({ curve }) => spotsAlong(curve))
        : spotsAbove(layout.hosts.get(flight.from), size.height);
    const { label, displaced } = placeLabel(
      labelBoxes(spots, size, layout),
      this.obstacles,
      earlier.map((path) => path.label),
    );
    return [...earlier.slice(displaced), { flight, trails, text, label }];
  }
}
