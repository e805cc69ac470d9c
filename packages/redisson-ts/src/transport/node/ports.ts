import { randomInt } from 'node:crypto';
import type { Connect, Ports } from '../ports.ts';
import { NodeClock } from './clock.ts';

const RANDOM_STEPS = 2 ** 47;

export function nodePorts(connect: Connect): Ports {
  return { connect, clock: new NodeClock(), random: () => randomInt(RANDOM_STEPS) / RANDOM_STEPS };
}
