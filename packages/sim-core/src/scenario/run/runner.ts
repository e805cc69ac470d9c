import { Checks } from '../../checkers/checks.ts';
import { type Hold, HoldReader } from '../../checkers/holds.ts';
import type { Violation } from '../../checkers/violation.ts';
import type { EventOf, SimEvent, TraceEvent } from '../../events/index.ts';
import { type DrainMicrotasks, Kernel } from '../../kernel/kernel.ts';
import type { TraceSoFar } from '../../kernel/trace.ts';
import { Network } from '../../network/network.ts';
import { startDeployment } from '../../node/deployment.ts';
import { display } from '../../resp/bytes.ts';
import { formatCommand } from '../../resp/redis-cli.ts';
import { isError } from '../../resp/reply.ts';
import type { LuaEngine } from '../../server/lua/engine.ts';
import type { Server } from '../../server/server.ts';
import { type JsonReply, replyToJson } from '../json-reply.ts';
import { LIMITS } from '../limits.ts';
import type { Scenario, Step } from '../scenario.ts';
import { formatDuration } from '../text/duration.ts';
import { overLimit } from '../text/english.ts';
import type { Phrase } from '../text/say.ts';
import { judgeOf } from './expectations.ts';
import { Listeners } from './listeners.ts';
import type { Programs } from './program/program.ts';
import { Schedule } from './schedule.ts';
import { settleMsOf } from './settle-time.ts';
import { abortRun, failureListeners } from './tasks.ts';
import { World } from './world.ts';

export interface RunOptions {
  lua: LuaEngine;
  drain: DrainMicrotasks;
  /** Gets every event in order, and must not change it. A result so far has judged no expectation. */
  onEvent?(event: TraceEvent, trace: TraceSoFar, resultSoFar: () => RunResult): void;
  /** Gets the phrase behind each verdict and each `step.failed`, from which to say it in another language. */
  onPhrase?(phrase: Phrase): void;
  /** Code for the apps to run. The result then depends on that too. */
  programs?: Programs;
  /** Has the run to itself at first. Once it resolves, the run goes on to its end. */
  steer?(run: HeldRun): Promise<void>;
}

export interface HeldRun {
  advanceTo(timeMs: number): Promise<void>;
  /** For looking into a node's memory. A crashed node has none. */
  serverOf(node: string): Server | undefined;
  /**
   * Keeps the first `kept` steps and puts `later` after them, with the result that the scenario would have if written so.
   * Those dropped and those added must start at a set time that is still to come, and be no `launch`.
   */
  amend(kept: number, later: readonly Step[]): void;
}

/** One answered `command`, of a step or of a `do` list. It has `node` or `app`, and `reply` or `error`. */
export interface Answer {
  at: number;
  node?: string;
  app?: string;
  command: string;
  reply?: JsonReply;
  error?: string;
}

/** Times are virtual milliseconds. */
export interface RunResult {
  seed: number;
  simulatedMs: number;
  hash: string;
  replies: Answer[];
  holds: Hold[];
  violations: Violation[];
  expectations: { id?: string; passed: boolean; message: string }[];
  /** The ids of the steps that never fired. */
  unfired: string[];
}

/** A run that outgrew a limit which could not be checked beforehand. */
export class RunLimitError extends Error {
  override readonly name = 'RunLimitError';
}

/** Plays a scenario to its end. The result depends on the scenario alone, its seed included. */
export async function runScenario(
  scenario: Scenario,
  { lua, drain, onEvent, onPhrase, programs, steer }: RunOptions,
): Promise<RunResult> {
  const { seed, durationMs, topology, steps } = scenario;
  const kernel = new Kernel<SimEvent>(seed);
  failureListeners.set(kernel, onPhrase);
  const holds = new HoldReader(durationMs);
  const checks = new Checks(durationMs, settleMsOf(scenario));
  const judges = scenario.expect.map((expectation) => ({ id: expectation.id, judge: judgeOf(expectation) }));
  const listeners = new Listeners();
  for (const { judge } of judges) if (judge.read) listeners.add(judge.wants, judge.read);
  let commands = commandsOf(steps);
  const replies: Answer[] = [];
  const resultWith = (violations: Violation[]): RunResult => ({
    seed,
    simulatedMs: durationMs,
    hash: kernel.trace.hash,
    replies,
    holds: holds.holds,
    violations,
    expectations: [],
    unfired: [],
  });
  const resultSoFar = (): RunResult => resultWith(checks.soFar());

  kernel.trace.read((event) => {
    if (event.id === LIMITS.events) {
      const message = `${overLimit('events', LIMITS.events)} The run reached it at ${formatDuration(event.at)}.`;
      abortRun(kernel, new RunLimitError(message));
    }
    if (event.type === 'step.answered')
      replies.push(toAnswer(event, commands.get(event.step) ?? formatCommand(event.argv)));
    holds.read(event);
    checks.read(event);
    listeners.read(event);
    onEvent?.(event, kernel.trace, resultSoFar);
  });

  const network = new Network(kernel, scenario.network);
  const deployment = startDeployment(network, {
    topology,
    lua,
    configFor: (name) => ({ ...scenario.config, ...scenario.nodes[name]?.config }),
  });
  try {
    const world = new World(network, deployment, scenario, programs);
    const schedule = new Schedule(kernel, steps, (step) => world.perform(step));
    world.startApps();
    if (steer)
      await steer({
        advanceTo: (timeMs) => kernel.runUntil(Math.min(timeMs, durationMs), drain),
        serverOf: (node) => deployment.nodes.find(({ name }) => name === node)?.server,
        amend(kept, later) {
          schedule.amend(kept, later);
          commands = commandsOf([...steps.slice(0, kept), ...later]);
        },
      });
    await kernel.runUntil(durationMs, drain);
    const violations = checks.finish();
    return {
      ...resultWith(violations),
      expectations: judges.map(({ id, judge }) => {
        const { passed, message } = judge.verdict(violations);
        onPhrase?.(message);
        return { ...(id === undefined ? {} : { id }), passed, message: message.english };
      }),
      unfired: schedule.unfired,
    };
  } finally {
    deployment.close();
  }
}

const commandsOf = (steps: readonly Step[]): Map<string, string> =>
  new Map(steps.flatMap((step) => (step.action === 'command' ? [[step.id, step.command]] : [])));

function toAnswer({ at, node, app, reply }: EventOf<'step.answered'>, command: string): Answer {
  const outcome = isError(reply) ? { error: display(reply.error) } : { reply: replyToJson(reply) };
  return { at, ...(node === undefined ? { app } : { node }), command, ...outcome };
}
