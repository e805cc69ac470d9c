import { once } from 'node:events';
import type { Contract } from './backend.ts';
import { observed } from './helpers.ts';
import type { ClientOptions } from './stage.ts';

/** So long that a case which passes cannot have been helped by expiry. */
export const LONG_MS = 600_000;

/** Long enough for renewals to be on time on a busy machine. */
export const SHORT_TTL_MS = 4800;

export function lockClient(contract: Contract, options?: ClientOptions) {
  return observed(contract, { lockWatchdogTimeout: LONG_MS, ...options });
}

export function lockClients(contract: Contract, count: number, options?: ClientOptions) {
  return Promise.all(Array.from({ length: count }, () => lockClient(contract, options)));
}

export async function lossOf({ signal }: { signal: AbortSignal }): Promise<unknown> {
  if (!signal.aborted) await once(signal, 'abort');
  return signal.reason;
}
