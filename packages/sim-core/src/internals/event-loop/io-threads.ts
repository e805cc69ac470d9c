import { COSTS_NS } from './assumptions.ts';
import type { Connection } from './connection.ts';
import type { Machine } from './machine.ts';

/** The I/O threads of Redis 6 and 7. Parked, they cost nothing; active, they spin between batches. */
export class IoThreads {
  isActive = false;
  private readonly machine: Machine;
  private readonly helpers: number[];

  constructor(machine: Machine) {
    this.machine = machine;
    this.helpers = Array.from({ length: machine.workload.threads - 1 }, (_, index) => index + 1);
  }

  /** As `stopThreadedIOIfNeeded`: they work only for at least two clients with replies for each thread. */
  wakeFor(pending: Connection[]): boolean {
    if (this.helpers.length === 0) return false;
    const isWorthIt = pending.length >= 2 * this.machine.workload.threads;
    if (!isWorthIt) this.machine.spend('too-few', 0, { clients: pending.map(({ client }) => client) });
    if (isWorthIt !== this.isActive) this.catchUp();
    this.isActive = isWorthIt;
    return isWorthIt;
  }

  /** Deals the clients out in turn, the main thread included, which then waits for the slowest. */
  share(operation: 'read' | 'write', connections: Connection[]): void {
    const machine = this.machine;
    const clients = connections.map(({ client }) => client);
    machine.spend('hand-out', COSTS_NS.handOut, { clients });
    this.catchUp();
    for (const [index, connection] of connections.entries()) {
      machine[operation](connection, { thread: index % machine.workload.threads, isShared: true });
    }
    const doneNs = Math.max(machine.nowNs, ...this.helpers.map((thread) => machine.clockOf(thread)));
    machine.spend(`shared-${operation}`, doneNs - machine.nowNs, { clients });
  }

  /** Accounts for their time up to the main thread's. */
  catchUp(): void {
    for (const thread of this.helpers) {
      const behindNs = this.machine.nowNs - this.machine.clockOf(thread);
      if (behindNs > 0) this.machine.spend(this.isActive ? 'spin' : 'sleep', behindNs, { thread });
    }
  }
}
