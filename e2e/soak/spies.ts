// A trace shows neither a client's timers nor the end of a task, so the soak wraps the two calls that lead to them.
import { type Ports, Redisson } from 'redisson-ts/core';
import type { Process } from '../../packages/sim-core/src/network/host.ts';
import { App } from '../../packages/sim-core/src/scenario/run/app.ts';

interface Client {
  timers: number;
  /** Under Sentinel, or when it reads from replicas, a client keeps one timer to scan the topology. */
  scans: boolean;
  redisson?: Redisson;
}

/** Watches the apps of one run, from its making until `stop`. Runs cannot overlap. */
export class Spies {
  private readonly clients: Client[] = [];
  private readonly processes = new Map<Redisson, Process>();
  private readonly running = new Set<{ step: string; process: Process }>();
  readonly stop: () => void;

  constructor() {
    const { connect } = Redisson;
    const { spawn } = App.prototype;
    const { clients, processes, running } = this;

    Redisson.connect = (options, ports) => {
      const scans = 'sentinels' in options || (options.readMode ?? 'MASTER') !== 'MASTER';
      const client: Client = { timers: 0, scans };
      clients.push(client);
      return watched(connect.call(Redisson, options, countingTimers(ports, client)), (redisson) => {
        client.redisson = redisson;
      });
    };
    App.prototype.spawn = function (step, task) {
      spawn.call(this, step, (redisson, process, tracer, members) => {
        const started = { step, process };
        const adopt = (all: Redisson[] = []): void => {
          for (const client of all) processes.set(client, process);
        };
        running.add(started);
        adopt([redisson]);
        const done = task(redisson, process, tracer, () => watched(members(), adopt));
        return watched(done, () => running.delete(started));
      });
    };
    this.stop = () => {
      Redisson.connect = connect;
      App.prototype.spawn = spawn;
    };
  }

  /** The steps of the tasks that have begun and not ended, in apps that have not crashed since. */
  get unfinished(): string[] {
    return [...this.running].filter(({ process }) => process.alive).map(({ step }) => step);
  }

  /** How many timers the living clients that have done any work hold, beyond those that they always keep. */
  get spareTimers(): number {
    return this.clients
      .filter(({ redisson }) => redisson && this.processes.get(redisson)?.alive)
      .reduce((sum, { timers, scans }) => sum + Math.max(0, timers - Number(scans)), 0);
  }
}

/** Hands on the very same promise: one more turn before it settles could change the order of events. */
function watched<Value>(promise: Promise<Value>, onSettled: (value?: Value) => void): Promise<Value> {
  promise.then(onSettled, () => onSettled());
  return promise;
}

function countingTimers(ports: Ports, client: Client): Ports {
  const setTimer: Ports['clock']['setTimer'] = (delayMs, callback) => {
    let isPending = true;
    const settle = (): void => {
      if (isPending) client.timers--;
      isPending = false;
    };
    client.timers++;
    const cancel = ports.clock.setTimer(delayMs, () => {
      settle();
      callback();
    });
    return () => {
      settle();
      cancel();
    };
  };
  return { ...ports, clock: { ...ports.clock, setTimer } };
}
