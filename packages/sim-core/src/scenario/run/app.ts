import { type ClientEvent, Redisson, RedissonError } from 'redisson-ts/core';
import type { EventId } from '../../events/index.ts';
import { type Host, Process } from '../../network/host.ts';
import type { Network } from '../../network/network.ts';
import type { AppSetup } from '../scenario.ts';
import { say } from '../text/say.ts';
import { ClientTracer } from './client-tracer.ts';
import type { Endpoint, Member } from './endpoint.ts';
import { simulatedPorts } from './ports.ts';
import type { Main } from './program/launcher.ts';
import { abortRun, StepFailure, sleep, startTask } from './tasks.ts';

/** `members` resolves once the app has a client for each node of a RedLock. */
export type AppTask = (
  redisson: Redisson,
  process: Process,
  tracer: ClientTracer,
  members: () => Promise<Redisson[]>,
) => Promise<void>;

const RECONNECT_DELAY_MS = 1000;

interface Client {
  redisson: Redisson;
  tracer: ClientTracer;
}

/** One run of the program, from its start to its crash. */
interface Life {
  readonly process: Process;
  connecting?: Promise<Client>;
  client?: Client;
  readonly members: Promise<Client>[];
}

/** A program that uses redisson-ts, on a host of its own. Each start is a new process with a new client. */
export class App {
  readonly host: Host;
  private life: Life | undefined;

  constructor(
    private readonly network: Network,
    private readonly setup: AppSetup,
    private readonly endpoint: Endpoint,
    private readonly members: readonly Member[],
    private readonly main: Main | undefined,
  ) {
    this.host = network.addHost(setup.name, 'app');
  }

  get isRunning(): boolean {
    return this.life !== undefined;
  }

  /** Kills the running process first, if there is one. */
  restart(): void {
    this.crash();
    const life: Life = { process: new Process(this.host), members: [] };
    this.life = life;
    const { kernel } = this.host;
    const started = kernel.trace.emit({ type: 'app.started', app: this.setup.name });
    // A task of its own, so that apps that start together do not share one turn of async code, and one cause.
    const soon = (begin: () => Promise<unknown>): void =>
      void kernel.trace.because(started, () =>
        life.process.after(0, () => begin().catch((error: unknown) => abortRun(kernel, error))),
      );
    soon(() => this.connected(life));
    for (const member of this.members) soon(() => this.memberConnected(life, member));
    const { main } = this;
    if (main) soon(async () => this.start(life, this.setup.name, main.task, started));
  }

  crash(): void {
    const { life } = this;
    if (!life) return;
    const { trace } = this.host.kernel;
    this.life = undefined;
    trace.because(trace.emit({ type: 'app.crashed', app: this.setup.name }), () => life.process.crash());
  }

  /** Returns a function that undoes this freeze. */
  freeze(): () => void {
    return this.life?.process.freeze() ?? ((): void => {});
  }

  thaw(): void {
    this.life?.process.thaw();
  }

  /** Starts a task of `step` once the client is connected and the app is not frozen. */
  spawn(step: string, task: AppTask): void {
    const { life } = this;
    const { kernel } = this.network;
    const { cause } = kernel.trace;
    const start = (): void => this.start(life, step, task, cause);
    kernel.after(0, () => (life?.process.alive ? life.process.run(start) : start()));
  }

  private start(life: Life | undefined, step: string, task: AppTask, cause: EventId | null): void {
    const { kernel } = this.network;
    startTask(kernel, step, async () => {
      if (!life?.process.alive) throw new StepFailure(say('notRunning')`${this.setup.name} is not running`);
      const { redisson, tracer } = life.client ?? (await this.connected(life));
      kernel.trace.cause = cause;
      await task(redisson, life.process, tracer, async () => {
        const clients = await Promise.all(this.members.map((member) => this.memberConnected(life, member)));
        kernel.trace.cause = cause;
        return clients.map((client) => client.redisson);
      });
    });
  }

  private connected(life: Life): Promise<Client> {
    life.connecting ??= this.keepConnecting(life, this.endpoint);
    return life.connecting;
  }

  private memberConnected(life: Life, member: Member): Promise<Client> {
    const connecting = life.members[member.position] ?? this.keepConnecting(life, member.endpoint, member);
    life.members[member.position] = connecting;
    return connecting;
  }

  private async keepConnecting(life: Life, endpoint: Endpoint, member?: Member): Promise<Client> {
    const { network, setup } = this;
    network.kernel.wakeAsyncCode();
    for (;;) {
      const tracer = new ClientTracer(network, setup.name, member);
      const onEvent = (event: ClientEvent): void => {
        if (event.type === 'listener.failed')
          this.main?.fail(new Error(`A listener of ${event.name} threw: ${event.error}`));
        tracer.record(event);
      };
      try {
        const redisson = await Redisson.connect(
          { ...endpoint, ...setup.client, onEvent },
          simulatedPorts(network, life.process, tracer),
        );
        if (!member) life.client = { redisson, tracer };
        return { redisson, tracer };
      } catch (error) {
        if (!(error instanceof RedissonError)) throw error;
        network.kernel.trace.enter({ type: 'app.connect-failed', app: setup.name, error: error.message });
        await sleep(life.process, RECONNECT_DELAY_MS);
      }
    }
  }
}
