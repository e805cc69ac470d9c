import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { formatDuration } from '@slotscope/sim-core/scenario';

const OWN_FILE = [import.meta.url, fileURLToPath(import.meta.url)];

export function describeError(error: unknown): string {
  return error instanceof Error ? `${error.name}: ${error.message}` : inspect(error);
}

/** Leaves in `site` only the frames that are neither Node's nor this library's. */
export function describeRealUse(who: string, what: string, atMs: number, site: Error): string {
  const [heading, ...all] = (site.stack ?? '').split('\n');
  const frames = all.filter((frame) => /:\d+\)?$/.test(frame) && !/[ (]node:/.test(frame));
  const callers = frames.filter((frame) => !OWN_FILE.some((name) => frame.includes(name)));
  site.stack = [heading, ...callers].join('\n');
  const caller = callers.find((frame) => !frame.includes('node_modules')) ?? callers[0];
  const remedy =
    what === 'timer'
      ? 'Wait with the sleep(ms) that the function is given.'
      : 'Do that before the simulation, or put an object in memory in its place, with sleep(ms) for its delay.';
  return [
    `${who} used a real ${what} at ${formatDuration(atMs)}, and virtual time does not wait for one.`,
    ...(caller ? [`It was called ${caller.trim()}`] : []),
    remedy,
  ].join('\n');
}

export function describeStranded(app: string, lastCall: string, atMs: number): string {
  return (
    `${app} went no further after ${lastCall} at ${formatDuration(atMs)}: it was waiting on something other than ` +
    'its client or sleep. Virtual time does not wait for a real timer, socket or file. ' +
    'To wait for good, use sleep(Infinity).'
  );
}
