import type { Flight } from './flights.ts';

/** Messages in focus that follow one another without a lull: a request with its redirects, or an unlock and its wake. */
export interface Scene {
  startMs: number;
  endMs: number;
  flights: Flight[];
}

/** Long enough to cover opening a connection between two messages, at any latency that a lesson would use. */
const LULL_MS = 50;

export function readScenes(flights: readonly Flight[]): Scene[] {
  const scenes: Scene[] = [];
  for (const flight of flights) {
    if (!flight.inFocus) continue;
    const endMs = flight.stalled ? flight.sentAt : (flight.deliveredAt ?? flight.sentAt);
    const scene = scenes.at(-1);
    if (scene && flight.sentAt <= scene.endMs + LULL_MS) {
      scene.flights.push(flight);
      scene.endMs = Math.max(scene.endMs, endMs);
    } else scenes.push({ startMs: flight.sentAt, endMs, flights: [flight] });
  }
  return scenes;
}
