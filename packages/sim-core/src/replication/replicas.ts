import type { DropReason, StreamFrame } from '../events/index.ts';
import { saveKeys } from '../persistence/saved-keys.ts';
import { type Argv, commandSize } from '../resp/reply.ts';
import type { Connection } from '../server/connection.ts';
import type { Effect } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import type { History } from './history.ts';
import type { FromMaster, FromReplica, Psync, Snapshot } from './protocol.ts';
import { ReplicaLink } from './replica-link.ts';

/** By INFO's names. */
const NO_SYNCS = { sync_full: 0, sync_partial_ok: 0, sync_partial_err: 0 };

/** The giving side of replication: this node's replicas, and the stream that it writes or relays to them. */
export class Replicas {
  readonly links = new Set<ReplicaLink>();
  readonly ackListeners = new Set<() => void>();
  /** Those within `min-replicas-max-lag` at the last count. An ACK does not bring a recount, so this trails. */
  goodCount = 0;
  private readonly syncCounts = { ...NO_SYNCS };
  private aloneSinceSeconds: number;
  /** A replica that has just loaded a snapshot is told the database before the next write. */
  private mustSelect = true;

  constructor(
    private readonly server: Server,
    private readonly history: History,
  ) {
    this.aloneSinceSeconds = server.wallSeconds;
    server.hooks.info.set('Stats', () => Object.entries(this.syncCounts));
    server.hooks.statsReset.push(() => Object.assign(this.syncCounts, NO_SYNCS));
  }

  get aloneSeconds(): number {
    return this.links.size > 0 ? 0 : this.server.wallSeconds - this.aloneSinceSeconds;
  }

  /** Takes over a connection that has sent PSYNC. */
  accept(connection: Connection, listeningPort: number, psync: Psync): void {
    const { server, history, syncCounts } = this;
    const arrival = { ...connection.handOver<FromMaster, FromReplica>(), listeningPort, requestedOffset: psync.offset };
    const link = new ReplicaLink(server, history, arrival, {
      onAck: () => {
        for (const listener of [...this.ackListeners]) listener();
      },
      onClose: () => {
        this.links.delete(link);
        this.aloneSinceSeconds = server.wallSeconds;
        this.countGood();
      },
    });
    this.links.add(link);
    const reason = history.fullSyncReason(psync);
    if (reason) {
      syncCounts.sync_full++;
      if (reason !== 'first') syncCounts.sync_partial_err++;
      history.begin();
      link.awaitSnapshot(reason);
      if (server.network.isSettingUp || server.config['repl-diskless-sync-delay'] === 0) this.syncWaiting();
    } else {
      syncCounts.sync_partial_ok++;
      link.continueFromBacklog();
      this.countGood();
    }
  }

  /** What one command, script or transaction wrote. Replicas apply it as a whole. */
  writeEffects(effects: readonly Effect[]): void {
    const { history } = this;
    if (!history.backlog) return;
    const isBatch = effects.length > 1;
    const commands: Argv[] = [];
    for (const [index, { db, argv }] of effects.entries()) {
      if (this.mustSelect || db !== history.db) commands.push(['SELECT', String(db)]);
      [history.db, this.mustSelect] = [db, false];
      if (isBatch && index === 0) commands.push(['MULTI']);
      commands.push(argv);
    }
    if (isBatch) commands.push(['EXEC']);
    this.write(commands);
  }

  write(commands: readonly Argv[]): void {
    const { backlog } = this.history;
    if (!backlog) return;
    backlog.append(commands, 'written');
    const offset = commands.reduce((total, argv) => total + commandSize(argv), this.history.offset);
    this.feed({ kind: 'stream', commands, offset });
  }

  relay(frame: StreamFrame): void {
    this.history.backlog?.append(frame.commands, 'relayed');
    this.feed(frame);
  }

  countAcked(offset: number): number {
    return [...this.links].filter((link) => link.state === 'online' && link.ackedOffset >= offset).length;
  }

  countGood(): void {
    const maxLagSeconds = this.server.config['min-replicas-max-lag'];
    this.goodCount = [...this.links].filter(
      (link) => link.state === 'online' && link.lagSeconds <= maxLagSeconds,
    ).length;
  }

  /** Returns how many there were. */
  dropAll(reason: DropReason): number {
    const { size } = this.links;
    for (const link of this.links) link.drop(reason);
    return size;
  }

  /** On promotion. The replicas come back to learn the new id. */
  takeOverStream(): void {
    this.dropAll('history');
    this.aloneSinceSeconds = this.server.wallSeconds;
    this.mustSelect = true;
  }

  /** Drops the replicas that are too far behind, and then what nobody needs of the backlog. */
  limitMemory(): void {
    const { backlog } = this.history;
    if (!backlog) return;
    for (const link of this.links) if (link.output.overflows(backlog)) link.drop('output-buffer');
    let neededOffset = Infinity;
    for (const { output } of this.links) neededOffset = Math.min(neededOffset, output.untakenOffset ?? Infinity);
    backlog.trim(neededOffset);
  }

  eachSecond(): void {
    const { config } = this.server;
    for (const link of this.links) {
      if (link.state === 'online' && link.lagSeconds > config['repl-timeout']) link.drop('timeout');
      // The snapshot is put off in the hope that more replicas come to share it.
      if (link.state === 'wait_bgsave' && link.lagSeconds >= config['repl-diskless-sync-delay']) this.syncWaiting();
    }
    this.countGood();
  }

  private feed(frame: StreamFrame): void {
    const firstOffset = this.history.offset + 1;
    this.history.advanceTo(frame.offset);
    for (const link of this.links) link.feed(frame, firstOffset);
    this.limitMemory();
  }

  private syncWaiting(): void {
    const snapshot: Snapshot = { kind: 'snapshot', keys: saveKeys(this.server.databases), db: this.history.db };
    for (const link of this.links) link.sendSnapshot(snapshot);
    this.mustSelect = true;
    this.countGood();
  }
}
