import { setImmediate as drain } from 'node:timers/promises';
import { type Ports, Redisson } from 'redisson-ts/core';
import { Process } from '../../../packages/sim-core/src/network/host.ts';
import { ClientTracer } from '../../../packages/sim-core/src/scenario/run/client-tracer.ts';
import { endpointOf } from '../../../packages/sim-core/src/scenario/run/endpoint.ts';
import { simulatedPorts } from '../../../packages/sim-core/src/scenario/run/ports.ts';
import { sleep } from '../../../packages/sim-core/src/scenario/run/tasks.ts';
import { CLUSTER, Simulation } from '../../../packages/sim-core/test/support/simulation.ts';
import { SERVER_CONFIG, type Stage } from './stage.ts';

const LONGEST_CASE_MS = 120_000;

type Resource = { what: string };

/** The same ports, with each timer and socket in `open` for as long as it lives. */
function tracked(ports: Ports, open: Set<Resource>): Ports {
  const track = (what: string): (() => void) => {
    const resource = { what };
    open.add(resource);
    return () => void open.delete(resource);
  };
  const after =
    <Args extends unknown[]>(first: () => void, then: (...args: Args) => void) =>
    (...args: Args): void => {
      first();
      then(...args);
    };
  return {
    ...ports,
    clock: {
      ...ports.clock,
      setTimer(delayMs, callback) {
        const end = track(`a timer of ${delayMs} ms`);
        return after(end, ports.clock.setTimer(delayMs, after(end, callback)));
      },
    },
    async connect(address, listener, signal) {
      const end = track(`a socket to ${address}`);
      const onMessage = listener.onMessage.bind(listener);
      const onClose = after(end, listener.onClose.bind(listener));
      try {
        const connection = await ports.connect(address, { onMessage, onClose }, signal);
        return { ...connection, close: after(end, connection.close) };
      } catch (error) {
        end();
        throw error;
      }
    },
  };
}

/** A simulated cluster of its own: three masters and their replicas, under virtual time. */
export function simulatedStage(): Stage {
  const { kernel, network, deployment } = new Simulation(CLUSTER, { config: SERVER_CONFIG });
  const tester = new Process(network.addHost('tester', 'app'));
  const open = new Set<Resource>();
  let appCount = 0;
  return {
    connect(options) {
      const app = `app${++appCount}`;
      const ports = simulatedPorts(network, new Process(network.addHost(app, 'app')), new ClientTracer(network, app));
      return Redisson.connect({ ...endpointOf(CLUSTER, deployment.nodes), ...options }, tracked(ports, open));
    },
    sleep: (durationMs) => sleep(tester, durationMs),
    now: () => kernel.nowMs,
    async play(work) {
      let isOver = false;
      const outcome = work();
      const end = (): void => {
        isOver = true;
      };
      outcome.then(end, end);
      try {
        for (await drain(); !isOver; await drain()) {
          kernel.settleAsyncCode();
          if (kernel.runWhileSynchronous(LONGEST_CASE_MS)) {
            throw new Error(`The case was still waiting after ${LONGEST_CASE_MS} ms of virtual time`);
          }
        }
        await outcome;
      } finally {
        deployment.close();
      }
    },
    leftovers: () => [...open].map(({ what }) => what),
  };
}
