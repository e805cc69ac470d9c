import type { Redisson } from 'redisson-ts/core';
import type { SimKernel } from '../../../events/index.ts';
import type { Process } from '../../../network/host.ts';
import { LIMITS } from '../../limits.ts';
import type { AppTask } from '../app.ts';
import { sleep } from '../tasks.ts';
import type { AppTools, Program, Programs } from './program.ts';
import { Stays } from './stays.ts';
import { watchedLocks } from './watch-locks.ts';
import { Permits, type PermitTotals } from './watch-permits.ts';

/** What an app needs to run its program. */
export interface Main {
  task: AppTask;
  fail(error: unknown): void;
}

/** Gives the programs of one run their tools. */
export class Launcher {
  private readonly totals: PermitTotals = new Map();
  private owners = 0;

  constructor(
    private readonly kernel: SimKernel,
    private readonly programs: Programs | undefined,
  ) {}

  mainOf(app: string): Main | undefined {
    const program = this.programs?.byApp.get(app);
    return program && { task: this.taskOf(app, program), fail: (error) => this.fail(app, error) };
  }

  private taskOf(name: string, program: Program): AppTask {
    const { kernel } = this;
    const random = kernel.random(`program ${name}`);
    const newOwner = (): string => `${name}:own-${++this.owners}`;
    let starts = 0;
    return async (redisson, process, _tracer, members) => {
      const stays = new Stays(process);
      const permits = new Permits(stays, this.totals, newOwner);
      const watched = (client: Redisson): Redisson =>
        overlay(client, { ...watchedLocks(client, stays), ...permits.watched(client) });
      const tools: AppTools = {
        name,
        starts: ++starts,
        redisson: watched(redisson),
        clients: async () => (await members()).map(watched),
        sleep: (ms, options) => pause(process, ms, options?.signal),
        now: () => kernel.nowMs,
        wallClock: () => process.host.wallMs,
        random: () => random.fraction(),
        inside: async (lock, work) => {
          const exit = stays.enter({ lock, owner: newOwner(), details: {} });
          try {
            return await work();
          } finally {
            exit()('released');
          }
        },
      };
      try {
        await program(tools);
      } catch (error) {
        if (process.alive) this.fail(name, error);
      }
      stays.abandon();
    };
  }

  private fail(app: string, error: unknown): void {
    const [summary = ''] = (error instanceof Error ? `${error.name}: ${error.message}` : 'rejected').split('\n');
    this.kernel.trace.enter({ type: 'step.failed', step: app, error: summary });
    this.programs?.onFailure(app, error, this.kernel.nowMs);
  }
}

/** Steps use the same client and report their own holds, so the client itself stays as it is. */
function overlay(client: Redisson, replacements: Partial<Redisson>): Redisson {
  return new Proxy(client, {
    get: (_, key) => {
      const value: unknown = Reflect.get(Object.hasOwn(replacements, key) ? replacements : client, key);
      return typeof value === 'function' && key !== 'constructor' ? value.bind(client) : value;
    },
  });
}

/** With no least time, a loop around `sleep(0)` would keep the clock still for ever. */
async function pause(process: Process, ms: number, signal: AbortSignal | undefined): Promise<void> {
  if (typeof ms !== 'number' || !(ms >= 0))
    throw new TypeError(`sleep takes a number of milliseconds, 0 or more, and was given ${String(ms)}`);
  await sleep(process, Math.min(Math.max(ms, 1), 2 * LIMITS.durationMs), signal);
  signal?.throwIfAborted();
}
