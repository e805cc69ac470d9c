import type { StreamFrame } from '../events/index.ts';
import { type Argv, commandSize } from '../resp/reply.ts';
import type { Connection } from '../server/connection.ts';
import type { Server } from '../server/server.ts';
import type { History } from './history.ts';
import { type FromMaster, type FromReplica, takeSnapshot } from './protocol.ts';
import { ReplicaLink } from './replica-link.ts';

/** The giving side of replication: this node's replicas, and the stream that it writes or relays to them. */
export class Replicas {
  readonly links = new Set<ReplicaLink>();
  readonly ackListeners = new Set<() => void>();
  /** A replica that has just loaded a snapshot is told the database before the next write. */
  private mustSelect = true;

  constructor(
    private readonly server: Server,
    private readonly history: History,
  ) {}

  /** Takes over a connection that has sent PSYNC. */
  accept(connection: Connection, listeningPort: number): void {
    const { server } = this;
    const { socket, replyTo } = connection.handOver<FromMaster, FromReplica>();
    const link = new ReplicaLink(server, socket, replyTo, listeningPort, {
      onAck: () => {
        for (const listener of [...this.ackListeners]) listener();
      },
      onClose: () => this.links.delete(link),
    });
    this.links.add(link);
    this.history.begin();
    if (server.network.isSettingUp || server.config['repl-diskless-sync-delay'] === 0) this.syncWaiting();
  }

  /** What one command, script or transaction wrote. Replicas apply it as a whole. */
  writeEffects(effects: readonly Argv[]): void {
    if (!this.history.hasBegun) return;
    const commands = effects.length > 1 ? [['MULTI'], ...effects, ['EXEC']] : effects;
    this.write(this.mustSelect ? [['SELECT', '0'], ...commands] : commands);
    this.mustSelect = false;
  }

  write(commands: readonly Argv[]): void {
    if (!this.history.hasBegun) return;
    const offset = commands.reduce((total, argv) => total + commandSize(argv), this.history.offset);
    this.relay({ kind: 'stream', commands, offset });
  }

  relay(frame: StreamFrame): void {
    this.history.advanceTo(frame.offset);
    for (const link of this.links) link.feed(frame);
  }

  countAcked(offset: number): number {
    return [...this.links].filter((link) => link.state === 'online' && link.ackedOffset >= offset).length;
  }

  /** The history that they followed has ended. */
  disconnectAll(): void {
    for (const link of this.links) link.close();
    this.mustSelect = true;
  }

  eachSecond(): void {
    const { config } = this.server;
    for (const link of this.links) {
      if (link.state === 'online' && link.lagSeconds > config['repl-timeout']) link.close();
      // The snapshot is put off in the hope that more replicas come to share it.
      if (link.state === 'wait_bgsave' && link.lagSeconds >= config['repl-diskless-sync-delay']) this.syncWaiting();
    }
  }

  private syncWaiting(): void {
    const snapshot = takeSnapshot(this.server.keyspace);
    for (const link of this.links) if (link.state === 'wait_bgsave') link.startFullSync(this.history, snapshot);
    this.mustSelect = true;
  }
}
