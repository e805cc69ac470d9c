import type { Server } from '../server/server.ts';

export const PING_PERIOD_MS = 1000;
export const INFO_PERIOD_MS = 10_000;
export const HELLO_PERIOD_MS = 2000;
export const HELLO_CHANNEL = '__sentinel__:hello';

/** The time of something that has not happened. As in Redis it is 1970, and shows so in replies. */
export const LONG_AGO_MS = 0;

/**
 * Now; but while the system is being set up, a random moment of the last period, as if it had long been running.
 * That moment is the same for all that one Sentinel watches, since it would have started on them together.
 */
export function lastDoneAtMs({ host, network, runId }: Server, periodMs: number): number {
  if (!network.isSettingUp) return host.wallMs;
  return host.wallMs - host.kernel.random(`phase of ${runId} in ${periodMs}`).below(periodMs);
}
