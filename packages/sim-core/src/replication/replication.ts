import type { Persistence } from '../persistence/persistence.ts';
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
const NO_REPLICAS: ErrorReply = { error: 'NOREPLICAS Not enough good replicas to write.' };
const ROLE_CHANGED: ErrorReply = {
  error: 'UNBLOCKED force unblock from blocking operation, instance state changed (master -> replica?)',
};

/** CONFIG SET raises a smaller size to this. A size given at the start is taken as it is. */
const SMALLEST_RESIZE_BYTES = 16 * 1024;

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
  /** Keeps each full sync on disk. */
  persistence: Persistence | undefined;
  private hasSavedHistory = false;

  constructor(private readonly server: Server) {
    const { hooks, cron, commands, config, host } = server;
    this.history = new History(server);
    this.replicas = new Replicas(server, this.history);
    this.seconds = host.random.below(config['repl-ping-replica-period']);

    commands.addFor(REPLICATION_COMMANDS, (call) => Object.assign(call, { replication: this }));
    hooks.admit.push((request) => this.admit(request));
    hooks.effects.push((effects) => {
      // A replica passes on its master's bytes, and keeps its own clients' writes to itself.
      if (!this.master) this.replicas.writeEffects(effects);
    });
    hooks.afterCommand.push((client) => this.offsetSeenBy.set(client, this.history.offset));
    hooks.configured.push((name) => {
      if (name === 'repl-backlog-size') config[name] = Math.max(config[name], SMALLEST_RESIZE_BYTES);
      if (name === 'min-replicas-to-write' || name === 'min-replicas-max-lag') this.replicas.countGood();
      this.replicas.limitMemory();
    });
    hooks.killLinks.set('replica', () => this.replicas.dropAll('killed'));
    hooks.killLinks.set('master', () => this.master?.kill() ?? 0);
    hooks.info.set('Replication', () => replicationFields(server, this));
    hooks.role = () => (this.master ? 'replica' : 'master');
    hooks.expiryPolicy = () => {
      if (!this.master) return server.writePause.isOn ? 'hide' : 'delete';
      return this.master.isApplying ? 'ignore' : 'hide';
    };
    cron.every(0, () => this.replicas.limitMemory());
    cron.every(1000, () => this.eachSecond());
  }

  /** A zero in either setting turns `min-replicas-to-write` off. */
  get countsGoodReplicas(): boolean {
    const { config } = this.server;
    return config['min-replicas-to-write'] > 0 && config['min-replicas-max-lag'] > 0;
  }

  /** Loads the saved data with its place in the stream, and has later snapshots and full syncs saved likewise. */
  loadFrom(persistence: Persistence, startsAsReplica: boolean): void {
    this.persistence = persistence;
    persistence.rdb.position = () => this.history.position(this.master !== undefined);
    const position = persistence.load();
    this.hasSavedHistory = position !== undefined;
    if (position) this.history.restore(position, startsAsReplica);
  }

  /** For `replicaof` in redis.conf: the node has never been a master, so it has only a saved history to offer. */
  startAsReplica(ip: string, port: number): void {
    this.history.isBlank = !this.hasSavedHistory;
    this.follow(ip, port);
  }

  /** A former master offers its own id and offset. Its replicas stay until the answer changes its history. */
  follow(ip: string, port: number): void {
    const { server } = this;
    this.master?.close();
    for (const connection of server.connections) connection.abortWait(ROLE_CHANGED);
    const master = server.nameAt(`${ip}:${port}`);
    const decision = server.trace.emit({ type: 'replication.following', node: server.name, master });
    server.trace.because(decision, () => {
      this.master = new MasterLink(server, this, ip, port, this.master?.downSinceSeconds);
    });
  }

  /** Makes a replica a master, with the data that it has. */
  promote(): void {
    if (!this.master) return;
    this.master.close();
    this.master = undefined;
    const { trace, name } = this.server;
    trace.because(trace.emit({ type: 'node.promoted', node: name }), () => {
      this.history.branch();
      this.replicas.takeOverStream();
    });
  }

  private admit({ invocations }: Request): ErrorReply | undefined {
    const { config } = this.server;
    const writes = invocations.some(({ flags }) => flags.includes('write'));
    if (!this.master) {
      const hasTooFew = this.countsGoodReplicas && this.replicas.goodCount < config['min-replicas-to-write'];
      return writes && hasTooFew ? NO_REPLICAS : undefined;
    }
    if (config['replica-read-only'] && writes) return READ_ONLY;
    const servesAll = this.master.isUp || config['replica-serve-stale-data'];
    return servesAll || invocations.every(({ flags }) => flags.includes('stale')) ? undefined : MASTER_DOWN;
  }

  private eachSecond(): void {
    const pingIsDue = ++this.seconds % this.server.config['repl-ping-replica-period'] === 0;
    if (this.master) this.master.eachSecond();
    else if (pingIsDue && this.replicas.links.size > 0 && !this.server.writePause.isOn) this.replicas.write([['ping']]);
    this.replicas.eachSecond();
    // A replica keeps its backlog for ever: it may be promoted.
    const ttlSeconds = this.server.config['repl-backlog-ttl'];
    if (!this.master && this.history.backlog && ttlSeconds > 0 && this.replicas.aloneSeconds > ttlSeconds)
      this.history.end();
  }
}
