import { SLOT_COUNT } from 'redisson-ts/core';
import type { Server } from '../server/server.ts';
import type { ClusterTable } from './table.ts';

/** A master that has just started waits this long, to learn whether it has been replaced. */
const START_DELAY_MS = 2000;
const MIN_REJOIN_DELAY_MS = 500;
const MAX_REJOIN_DELAY_MS = 5000;

/** `cluster_state`: whether this node, by its own table, may serve keys. */
export class ClusterState {
  isOk: boolean;
  private readonly startDelayEndMs: number;
  private inMinorityMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly server: Server,
    private readonly table: ClusterTable,
  ) {
    this.isOk = server.network.isSettingUp && table.assignedSlots === SLOT_COUNT;
    // A cluster that is formed at time zero has been running for a while.
    this.startDelayEndMs = this.isOk ? 0 : server.startedMs + START_DELAY_MS;
    if (!this.isOk) this.announce();
  }

  update(): void {
    const { table } = this;
    const { config, host } = this.server;
    const { isMaster } = table.myself;
    if (isMaster && !this.isOk && host.wallMs < this.startDelayEndMs) return;

    const { voters } = table;
    const isCovered = table.assignedSlots === SLOT_COUNT && voters.every(({ health }) => health !== 'fail');
    const seesMajority = voters.filter(({ health }) => health === 'ok').length >= table.majority;
    if (!seesMajority) this.inMinorityMs = host.wallMs;
    const isOk = seesMajority && (isCovered || !config['cluster-require-full-coverage']);
    if (isOk === this.isOk) return;

    const rejoinDelayMs = Math.min(MAX_REJOIN_DELAY_MS, Math.max(MIN_REJOIN_DELAY_MS, config['cluster-node-timeout']));
    if (isOk && isMaster && host.wallMs - this.inMinorityMs < rejoinDelayMs) return;
    this.isOk = isOk;
    this.announce();
  }

  private announce(): void {
    const { trace, name: node } = this.server;
    trace.because(this.table.lastChange, () => trace.emit({ type: 'cluster.state', node, ok: this.isOk }));
  }
}
