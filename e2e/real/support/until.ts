import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;

/** Polls until `condition` holds. `what` completes the error "Timed out waiting until ...". */
export async function until(
  what: string,
  condition: () => boolean | Promise<boolean>,
  timeoutMs = 25_000,
): Promise<void> {
  const giveUpAtMs = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > giveUpAtMs) throw new Error(`Timed out waiting until ${what}`);
    await sleep(POLL_MS);
  }
}
