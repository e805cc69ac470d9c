import { Redisson } from 'redisson-ts/core';
import { type Host, Process } from '../../network/host.ts';
import type { Network } from '../../network/network.ts';
import type { AppSetup } from '../scenario.ts';
import { ClientTracer } from './client-tracer.ts';
import { simulatedPorts } from './ports.ts';
import { StepFailure, startTask } from './tasks.ts';

/** Where an app finds Redis. */
export type Endpoint = { url: string } | { cluster: string[] };

export type AppTask = (redisson: Redisson, process: Process) => Promise<void>;

/** A program that uses redisson-ts, on a host of its own. Each start is a new process with a new client. */
export class App {
  private readonly host: Host;
  private process: Process | undefined;
  private client: Redisson | undefined;
  private connecting: Promise<Redisson> | undefined;

  constructor(
    private readonly network: Network,
    private readonly setup: AppSetup,
    private readonly endpoint: Endpoint,
  ) {
    this.host = network.addHost(setup.name, 'app');
  }

  /** Kills the running process first, if there is one. */
  start(): void {
    this.crash();
    const process = new Process(this.host);
    this.process = process;
    const { trace } = process.kernel;
    const started = trace.emit({ type: 'app.started', app: this.setup.name });
    // A task of its own, so that apps that start together do not share one turn of async code, and one cause.
    trace.because(started, () => process.after(0, () => this.connect(process)));
  }

  /** Returns a function that starts the app again, unless something else has since. */
  crash(): () => void {
    const { process } = this;
    if (process?.alive) {
      const { trace } = process.kernel;
      trace.because(trace.emit({ type: 'app.crashed', app: this.setup.name }), () => process.crash());
      this.client = undefined;
      this.connecting = undefined;
    }
    return () => {
      if (this.process === process) this.start();
    };
  }

  /** Starts a task of `step` once the client is connected. */
  spawn(step: string, task: AppTask): void {
    const { process } = this;
    const { kernel } = this.network;
    const { cause } = kernel.trace;
    const work = async (): Promise<void> => {
      if (!process?.alive) throw new StepFailure(`${this.setup.name} is not running`);
      const redisson = this.client ?? (await this.connect(process));
      kernel.trace.cause = cause;
      await task(redisson, process);
    };
    kernel.after(0, () => startTask(kernel, step, work));
  }

  /** An attempt that fails is forgotten, so the next step makes another. */
  private connect(process: Process): Promise<Redisson> {
    if (this.connecting) return this.connecting;
    const tracer = new ClientTracer(this.network, this.setup.name);
    process.kernel.wakeAsyncCode();
    this.connecting = Redisson.connect(
      { ...this.endpoint, ...this.setup.client, onEvent: (event) => tracer.record(event) },
      simulatedPorts(this.network, process, tracer),
    );
    this.connecting.then(
      (client) => {
        this.client = client;
      },
      () => {
        this.connecting = undefined;
      },
    );
    return this.connecting;
  }
}
