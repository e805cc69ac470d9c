import { randomUUID } from 'node:crypto';
import type { Redisson } from 'redisson-ts';
import { describe, expect, inject, TestRunner, test } from 'vitest';
import { nodeStage } from './node-stage.ts';
import { type Backend, type ClientOptions, chosenBackends, type Stage } from './stage.ts';

export interface Contract extends Pick<Stage, 'sleep' | 'now'> {
  /** `sim` is a cluster too. */
  backend: Backend;
  /** A new client, which is shut down when the case ends. */
  connect(options?: ClientOptions): Promise<Redisson>;
  /** A key that no other case has, with no hash tag. Within a case, the same suffix gives the same key. */
  name(suffix?: string): string;
}

interface Case {
  title: string;
  body(contract: Contract): Promise<void>;
  mock: boolean;
}

const backends = chosenBackends();
const casesBySuite = new WeakMap<object, Case[]>();

// Each running case listens for unhandled rejections.
process.setMaxListeners(0);

/**
 * Runs `body` on each chosen backend, and with `mock` on ioredis-mock too. It must wait only through `sleep` and its
 * clients, as the simulator's time is virtual. The real servers are shared, so it must keep to its own keys.
 */
export function contract(title: string, body: Case['body'], { mock = false } = {}): void {
  const suite = TestRunner.getCurrentSuite();
  const cases = casesBySuite.get(suite) ?? declareCases(suite);
  casesBySuite.set(suite, cases);
  cases.push({ title, body, mock });
}

/** Vitest calls a `describe` only after the code around it has run, by when the list is full. */
function declareCases(suite: object): Case[] {
  const cases: Case[] = [];
  const declare = (group: Backend[]): void => {
    // The next file has the same top-level suite.
    casesBySuite.delete(suite);
    for (const each of cases) {
      for (const backend of group.filter((backend) => each.mock || backend !== 'mock')) {
        test(`${each.title} [${backend}]`, () => runCase(each, backend));
      }
    }
  };
  // A simulation keeps the event loop busy, which would make the timers of a case in real time late.
  if (backends.includes('sim')) describe('virtual time', () => declare(['sim']));
  const inRealTime = backends.filter((backend) => backend !== 'sim');
  if (inRealTime.length > 0) describe.concurrent('real time', () => declare(inRealTime));
  return cases;
}

async function stageFor(backend: Backend): Promise<Stage> {
  if (backend === 'sim') return (await import('./simulated-stage.ts')).simulatedStage();
  if (backend === 'mock') return nodeStage({ client: new (await import('ioredis-mock')).default() });
  return nodeStage(inject('deployments')[backend]);
}

async function runCase({ body }: Case, backend: Backend): Promise<void> {
  const stage = await stageFor(backend);
  const { sleep, now } = stage;
  const clients: Redisson[] = [];
  const connect: Contract['connect'] = async (options = {}) => {
    const client = await stage.connect(options);
    clients.push(client);
    return client;
  };
  const prefix = `case-${backend === 'sim' ? 'simulated' : randomUUID()}`;
  const name: Contract['name'] = (suffix) => (suffix === undefined ? prefix : `${prefix}:${suffix}`);

  const rejections: unknown[] = [];
  const onRejection = (reason: unknown): void => void rejections.push(reason);
  process.on('unhandledRejection', onRejection);
  try {
    await stage.play(async () => {
      try {
        await body({ backend, connect, sleep, now, name });
      } finally {
        await Promise.all(clients.map((client) => client.shutdown()));
        // Lets what the shutdown rejected be reported.
        await sleep(1);
      }
    });
  } finally {
    process.off('unhandledRejection', onRejection);
  }
  expect(rejections, 'unhandled rejections, of this case or one beside it').toEqual([]);
  expect(stage.leftovers(), 'left open after shutdown').toEqual([]);
}
