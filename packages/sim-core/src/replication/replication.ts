import type { ErrorReply } from '../resp/reply.ts';
import type { Client } from '../server/client.ts';
import type { Request } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import { REPLICATION_COMMANDS } from './commands.ts';
import { History } from './history.ts';
import { replicationFields } from './info.ts';
import { MasterLink } from './master-link.ts';
import { Replicas } from './replicas.ts';

const READ_ONLY: ErrorReply = { error: "READONLY You can't write against a read only replica." };
const MASTER_DOWN: ErrorReply = {
  error: "MASTERDOWN Link with MASTER is down and replica-serve-stale-data is set to 'no'.",
};
const ROLE_CHANGED: ErrorReply = {
  error: 'UNBLOCKED force unblock from blocking operation, instance state changed (master -> replica?)',
};

/** A node's part in replication, as a master or as a replica. */
export class Replication {
  readonly history: History;
  readonly replicas: Replicas;
  /** Undefined on a master. */
  master: MasterLink | undefined;
  /** Where the stream stood after each client's last command: what its WAIT waits for. */
  readonly offsetSeenBy = new WeakMap<Client, number>();
  /** What a would-be replica said in `REPLCONF listening-port`. */
  readonly announcedPorts = new WeakMap<Client, number>();
  private seconds: number;

  constructor(private readonly server: Server) {
    const { hooks, cron, commands, config, host } = server;
    this.history = new History(server);
    this.replicas = new Replicas(server, this.history);
    this.seconds = host.random.below(config['repl-ping-replica-period']);

    commands.addFor(REPLICATION_COMMANDS, (call) => ({ ...call, replication: this }));
    hooks.admit.push((request) => this.admit(request));
    hooks.effects.push((effects) => {
      // A replica passes on its master's bytes, and keeps its own clients' writes to itself.
      if (!this.master) this.replicas.writeEffects(effects);
    });
    hooks.afterCommand.push((client) => this.offsetSeenBy.set(client, this.history.offset));
    hooks.info.set('Replication', () => replicationFields(server, this));
    hooks.expiryPolicy = () => {
      if (!this.master) return 'delete';
      return this.master.isApplying ? 'ignore' : 'hide';
    };
    cron.every(1000, () => this.eachSecond());
  }

  follow(ip: string, port: number): void {
    const { server } = this;
    this.master?.close();
    this.replicas.disconnectAll();
    for (const connection of server.connections) connection.abortWait(ROLE_CHANGED);
    const master = server.nameAt(`${ip}:${port}`);
    const decision = server.trace.emit({ type: 'replication.following', node: server.name, master });
    server.trace.because(decision, () => {
      this.master = new MasterLink(server, this.history, this.replicas, ip, port, !server.network.isSettingUp);
    });
  }

  /** Makes a replica a master, with the data that it has. */
  promote(): void {
    if (!this.master) return;
    this.master.close();
    this.master = undefined;
    this.history.branch();
    this.replicas.disconnectAll();
    this.server.trace.emit({ type: 'node.promoted', node: this.server.name });
  }

  private admit({ invocations }: Request): ErrorReply | undefined {
    const { config } = this.server;
    if (!this.master) return undefined;
    if (config['replica-read-only'] && invocations.some(({ flags }) => flags.includes('write'))) return READ_ONLY;
    const servesAll = this.master.isUp || config['replica-serve-stale-data'];
    return servesAll || invocations.every(({ flags }) => flags.includes('stale')) ? undefined : MASTER_DOWN;
  }

  private eachSecond(): void {
    const pingIsDue = ++this.seconds % this.server.config['repl-ping-replica-period'] === 0;
    if (this.master) this.master.eachSecond();
    else if (pingIsDue && this.replicas.links.size > 0) this.replicas.write([['ping']]);
    this.replicas.eachSecond();
  }
}
