import { countUpTo, type Flight, isError, type Scene } from '@slotscope/sim-core/view';
import { scaleLinear } from 'd3-scale';

/** A fixed speed is virtual time over wall time. */
export type Speed = 'auto' | number;

/** How a run's virtual time is laid out on the viewer's clock. */
export interface Pacing {
  toWallMs(virtualMs: number): number;
  toVirtualMs(wallMs: number): number;
  speedAt(virtualMs: number): number;
}

/** What a message in focus takes to cross, in wall time, each time that its scene plays. After that it is routine. */
const CROSSING_MS = [900, 300, 300, 300];
const LONGEST_PAUSE_IN_SCENE_MS = 300;
/** Quiet time plays as it is for a moment, so that the last scene can be read, and is then hurried. */
const QUIET = { unhurriedMs: 600, speed: 8, longestMs: 4000 };
/** The virtual time for which a message is followed into a cut link. */
export const STALL_FOLLOWED_MS = 1;

export function fixedPacing(speed: number): Pacing {
  return { toWallMs: (ms) => ms / speed, toVirtualMs: (ms) => ms * speed, speedAt: () => speed };
}

/** Slow enough to follow each message in focus, and quick in between. */
export function autoPacing(scenes: readonly Scene[], durationMs: number): Pacing {
  const virtual = [0];
  const wall = [0];
  const extendTo = (virtualMs: number, wallLength: (lengthMs: number) => number): void => {
    const lengthMs = virtualMs - (virtual.at(-1) ?? 0);
    if (lengthMs <= 0) return;
    virtual.push(virtualMs);
    wall.push((wall.at(-1) ?? 0) + wallLength(lengthMs));
  };

  const timesPlayed = new Map<string, number>();
  for (const scene of scenes) {
    const plot = plotOf(scene);
    const plays = timesPlayed.get(plot) ?? 0;
    timesPlayed.set(plot, plays + 1);
    const crossingMs = CROSSING_MS[plays];
    if (crossingMs === undefined) continue;
    extendTo(scene.startMs, quietLength);
    for (const flight of scene.flights) {
      const endMs = followedUntil(flight);
      extendTo(flight.sentAt, () => Math.min(crossingMs, LONGEST_PAUSE_IN_SCENE_MS));
      extendTo(endMs, (lengthMs) => (crossingMs * lengthMs) / (endMs - flight.sentAt));
    }
  }
  extendTo(durationMs, quietLength);

  const scale = scaleLinear(virtual, wall);
  return {
    toWallMs: scale,
    toVirtualMs: scale.invert,
    speedAt(virtualMs) {
      const next = Math.min(countUpTo(virtual, Number, virtualMs), virtual.length - 1);
      const [fromMs = 0, toMs = 0] = virtual.slice(next - 1, next + 1);
      return (toMs - fromMs) / (scale(toMs) - scale(fromMs));
    },
  };
}

function followedUntil({ sentAt, deliveredAt, stalled }: Flight): number {
  return stalled || deliveredAt === null ? sentAt + STALL_FOLLOWED_MS : deliveredAt;
}

function quietLength(lengthMs: number): number {
  return Math.min(lengthMs, QUIET.unhurriedMs + lengthMs / QUIET.speed, QUIET.longestMs);
}

/** Equal for two scenes in which the same kinds of message go between the same hosts. */
function plotOf({ flights }: Scene): string {
  return flights
    .map(({ from, to, request, traffic, reply }) => [from, to, request?.operation, traffic, isError(reply)])
    .join(' ');
}
