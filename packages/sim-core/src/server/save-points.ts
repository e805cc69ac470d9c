import { CommandError } from '../resp/reply.ts';

/** A snapshot is due once there have been this many changes, and more than this long has passed since the last. */
export interface SavePoint {
  readonly seconds: number;
  readonly changes: number;
}

/** Reads the `save` setting, such as `3600 1 300 100`. An empty one has no points. */
export function parseSavePoints(text: string): SavePoint[] {
  if (!/^(0*[1-9]\d* \d+( (?!$)|$))*$/.test(text)) throw new CommandError('Invalid save parameters');
  return [...text.matchAll(/(\d+) (\d+)/g)].map(([, seconds, changes]) => ({
    seconds: Number(seconds),
    changes: Number(changes),
  }));
}
