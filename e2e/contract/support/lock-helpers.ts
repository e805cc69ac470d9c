import type { ClientEvent } from 'redisson-ts';
import type { Contract } from './backend.ts';
import type { ClientOptions } from './stage.ts';

/** So long that a case which passes cannot have been helped by expiry. */
export const LONG_MS = 600_000;

/** Long enough for renewals to be on time on a busy machine. */
export const SHORT_TTL_MS = 4800;

/** A client that records its events. */
export async function lockClient({ connect, sleep }: Contract, options: ClientOptions = {}) {
  const events: ClientEvent[] = [];
  const redisson = await connect({ lockWatchdogTimeout: LONG_MS, ...options, onEvent: (event) => events.push(event) });
  const seen = (type: ClientEvent['type'], fields = {}) =>
    events.filter((event) => Object.entries({ type, ...fields }).every(([name, value]) => event[name] === value));
  const sees = async (type: ClientEvent['type'], count = 1, fields = {}) => {
    while (seen(type, fields).length < count) await sleep(10);
  };
  return { redisson, seen, sees, command: (...args: [string, ...(string | number)[]]) => redisson.command(args) };
}

export function lockClients(contract: Contract, count: number, options?: ClientOptions) {
  return Promise.all(Array.from({ length: count }, () => lockClient(contract, options)));
}

export function lossOf({ signal }: { signal: AbortSignal }): Promise<unknown> {
  if (signal.aborted) return Promise.resolve(signal.reason);
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(signal.reason)));
}
