import { randomInt } from 'node:crypto';
import type { ConnectionOptions } from 'node:tls';
import type { Clock, Ports } from '../ports.ts';
import { connectWithIoredis } from './ioredis-connection.ts';

/** Node runs a timer with a longer delay at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;
const RANDOM_STEPS = 2 ** 47;

const clock: Clock = {
  monotonicMs: () => performance.now(),
  wallMs: () => Date.now(),
  setTimer(delayMs, callback) {
    let timer: NodeJS.Timeout;
    const wait = (leftMs: number): void => {
      const next = leftMs > LONGEST_DELAY_MS ? (): void => wait(leftMs - LONGEST_DELAY_MS) : callback;
      timer = setTimeout(next, Math.min(leftMs, LONGEST_DELAY_MS));
    };
    wait(delayMs);
    return () => clearTimeout(timer);
  },
};

/** With `tls`, every connection is encrypted. */
export function nodePorts(tls: ConnectionOptions | undefined): Ports {
  return {
    connect: (address, listener, signal) => connectWithIoredis(address, tls, listener, signal),
    clock,
    random: () => randomInt(RANDOM_STEPS) / RANDOM_STEPS,
  };
}
