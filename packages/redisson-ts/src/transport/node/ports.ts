import { randomInt } from 'node:crypto';
import type { Clock, Connect, Ports } from '../ports.ts';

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

export function nodePorts(connect: Connect): Ports {
  return {
    connect,
    clock,
    random: () => randomInt(RANDOM_STEPS) / RANDOM_STEPS,
  };
}
