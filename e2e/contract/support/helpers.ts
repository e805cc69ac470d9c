import type { ClientEvent } from 'redisson-ts';
import type { Contract } from './backend.ts';
import type { ClientOptions } from './stage.ts';

const POLL_MS = 20;
const PATIENCE_MS = 20_000;

/** Waits for something that no promise tells of. */
export async function until(
  { sleep, now }: Contract,
  holds: () => unknown,
  { what = `${holds}`, withinMs = PATIENCE_MS } = {},
): Promise<void> {
  for (const endMs = now() + withinMs; !(await holds()); await sleep(POLL_MS)) {
    if (now() > endMs) throw new Error(`Never came true: ${what}`);
  }
}

/** A client that records its events. */
export async function observed(on: Contract, options: ClientOptions = {}) {
  const events: ClientEvent[] = [];
  const redisson = await on.connect({ ...options, onEvent: (event) => events.push(event) });
  /** The events of one type so far that have all these fields. */
  const seen = (type: ClientEvent['type'], fields = {}) =>
    events.filter((event) => event.type === type && Object.keys(fields).every((name) => event[name] === fields[name]));
  const sees = (type: ClientEvent['type'], count = 1, fields = {}) =>
    until(on, () => seen(type, fields).length >= count, { what: `${count} of ${type} ${JSON.stringify(fields)}` });
  return { redisson, seen, sees, command: (...args: [string, ...(string | number)[]]) => redisson.command(args) };
}

export const range = (length: number) => Array.from({ length }, (_, index) => index);
