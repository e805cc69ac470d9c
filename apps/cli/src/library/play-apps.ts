import { MessageChannel } from 'node:worker_threads';
import { loadLuaEngine, type RunResult, runScenario, type Scenario, type TraceEvent } from '@slotscope/sim-core';
import { formatDuration, type Program } from '@slotscope/sim-core/scenario';
import { guarded, type Sentry, watchedBy } from './real-world.ts';
import type { Apps, CommonOptions } from './types.ts';
import { Waits } from './waits.ts';
import { describeError, describeRealUse, describeStranded } from './wording.ts';

export interface Mishap {
  /** `real` is a use of the real world, after which the run says nothing about the code. */
  kind: 'rejection' | 'check' | 'real';
  message: string;
  cause: unknown;
}

export interface Outcome {
  result: RunResult & { wallMs: number };
  mishap?: Mishap;
  tolerated: unknown[];
  /** A sentence on each function that was left waiting on something other than the simulation. */
  stranded: string[];
}

/** One run of the user's functions. It goes on to its end whatever they do, so that its trace is whole. */
export async function playApps<State>(
  scenario: Scenario,
  apps: Apps<State>,
  options: CommonOptions<State>,
  onEvent: (event: TraceEvent) => void,
): Promise<Outcome> {
  const lua = await loadLuaEngine();
  const state = options.state?.() as State;
  const mishaps: Mishap[] = [];
  const tolerated: unknown[] = [];
  const resources: { unref?(): void }[] = [];
  const running = new Map<string, Waits>();
  let nowMs = (): number => 0;

  const reject = (what: string, cause: unknown): void => {
    const message = `${what} at ${formatDuration(nowMs())}: ${describeError(cause)}`;
    if (options.tolerate?.(cause)) tolerated.push(cause);
    else mishaps.push({ kind: 'rejection', message, cause });
  };
  const sentryOf = (who: string): Sentry => ({
    onRealUse: (what, site, resource) => {
      if (resource) resources.push(resource);
      if (mishaps[0]?.kind !== 'real')
        mishaps.unshift({ kind: 'real', message: describeRealUse(who, what, nowMs(), site), cause: site });
    },
    onUnhandledRejection: (reason) => reject(`A promise that ${who} did not await was rejected`, reason),
  });
  const programs = Object.entries(apps).map(([name, app]): [string, Program] => [
    name,
    async (tools) => {
      const waits = new Waits(tools.now);
      nowMs = tools.now;
      running.set(name, waits);
      try {
        await watchedBy(sentryOf(name), () => app({ ...waits.watch(tools), state }));
      } finally {
        if (running.get(name) === waits) running.delete(name);
      }
    },
  ]);

  // Unlike the command's `drain`, this takes a whole turn, since Node reports unhandled rejections only after the last
  // tick. Fake timers replace ticks, setImmediate and the clocks, but neither a channel nor the uptime.
  const { port1, port2 } = new MessageChannel();
  const closed = new Promise((resolve) => port1.once('close', resolve));
  let wake = (): void => {};
  port1.on('message', () => wake());
  const drain = (): Promise<void> =>
    new Promise((resolve) => {
      wake = resolve;
      port2.postMessage(null);
    });
  const startedAt = process.uptime();
  const { seed, simulatedMs, ...rest } = await guarded(sentryOf('a listener'), () =>
    runScenario(scenario, {
      lua,
      drain,
      programs: { byApp: new Map(programs), onFailure: (app, error) => reject(`${app} rejected`, error) },
      onEvent: (event) => {
        if (event.type === 'app.crashed') running.delete(event.app);
        onEvent(event);
      },
    }),
  ).finally(() => {
    port1.close();
    for (const resource of resources) resource.unref?.();
  });
  const result = { seed, simulatedMs, wallMs: Math.round((process.uptime() - startedAt) * 10_000) / 10, ...rest };
  // Closing takes a turn of the event loop, without which a search would starve a test's timeout and its signal.
  await closed;

  try {
    if (mishaps.length === 0) await options.check?.(result, state);
  } catch (cause) {
    mishaps.push({ kind: 'check', message: `The check failed: ${describeError(cause)}`, cause });
  }
  const stranded = [...running].flatMap(([name, { pending, last }]) =>
    pending > 0 ? [] : describeStranded(name, last.call, last.atMs),
  );
  return { result, mishap: mishaps[0], tolerated, stranded };
}
