import { type Balancer, createBalancer } from '../topology/balancer.ts';
import { oneAtATime, type Topology } from '../topology/topology.ts';
import type { Context } from '../transport/context.ts';

interface Bench {
  probeAtMs: number;
  probe(): Promise<void>;
}

/** Chooses the replica for a read. One that failed is passed over until it answers a PING, which no read waits for. */
export class ReplicaReads {
  readonly #context: Context;
  readonly #topology: Topology;
  readonly #ping: (address: string) => Promise<unknown>;
  readonly #balancer: Balancer;
  readonly #benched = new Map<string, Bench>();

  constructor(context: Context, topology: Topology, ping: (address: string) => Promise<unknown>) {
    this.#context = context;
    this.#topology = topology;
    this.#ping = ping;
    this.#balancer = createBalancer(context.settings.loadBalancer, () => context.ports.random());
  }

  /** Undefined leaves the read to the master. */
  pick(master: string): string | undefined {
    const { readMode } = this.#context.settings;
    const replicas = this.#topology.replicasOf(master).filter((address) => this.#isAvailable(address));
    const address = this.#balancer(readMode === 'SLAVE' ? replicas : [master, ...replicas]);
    return address === master ? undefined : address;
  }

  bench(address: string): void {
    const probe = oneAtATime(() => this.#ping(address).then(() => this.#benched.delete(address)));
    this.#benched.set(address, { probeAtMs: this.#nextProbeAtMs(), probe });
  }

  #isAvailable(address: string): boolean {
    const bench = this.#benched.get(address);
    if (bench && this.#context.clock.monotonicMs() >= bench.probeAtMs) {
      bench.probeAtMs = this.#nextProbeAtMs();
      void bench.probe();
    }
    return !bench;
  }

  #nextProbeAtMs(): number {
    return this.#context.clock.monotonicMs() + this.#context.settings.scanInterval;
  }
}
