import type { EventId, EventOf } from '../events/index.ts';
import type { Replication } from '../replication/replication.ts';
import { display } from '../resp/bytes.ts';
import type { Publication } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import { Bus } from './bus.ts';
import { Election } from './election.ts';
import { Failures } from './failures.ts';
import { Gossip, TICK_MS } from './gossip.ts';
import { ManualFailover } from './manual-failover.ts';
import type { Member } from './member.ts';
import { Membership } from './membership.ts';
import { type NodesConf, reopenSlots, saveNodesConf } from './nodes-conf.ts';
import { OpenSlots } from './open-slots.ts';
import type { Body, Header } from './packet.ts';
import { receive } from './receive.ts';
import { ReplicaMigration } from './replica-migration.ts';
import { Router } from './router.ts';
import { SlotKeys, slotOf } from './slot-keys.ts';
import { includes, type Spans } from './spans.ts';
import { ClusterState } from './state.ts';
import { ClusterTable } from './table.ts';
import { Voter } from './voter.ts';

type Audience = (peer: Member) => boolean;

const everyone: Audience = () => true;

/** A node's part in a cluster. It knows only its own table, and changes that on a command, a bus message or a tick. */
export class Cluster {
  readonly table: ClusterTable;
  readonly state: ClusterState;
  readonly openSlots: OpenSlots;
  readonly slotKeys: SlotKeys;
  readonly router: Router;
  readonly bus: Bus;
  readonly gossip: Gossip;
  readonly voter: Voter;
  readonly membership = new Membership(this);
  readonly failures = new Failures(this);
  readonly election = new Election(this);
  readonly manualFailover = new ManualFailover(this);
  private readonly replicaMigration = new ReplicaMigration(this);

  constructor(
    readonly server: Server,
    readonly replication: Replication,
    conf: NodesConf,
  ) {
    this.table = new ClusterTable(server, conf.record, conf.id);
    this.state = new ClusterState(server, this.table);
    this.openSlots = new OpenSlots(server);
    this.slotKeys = new SlotKeys(server.hooks);
    this.router = new Router(server, this.table, this.state, this.openSlots);
    this.bus = new Bus(server, this.table.myself, {
      header: () => this.header(),
      onLinkUp: (peer) => this.gossip.greet(peer),
      onPacket: (packet, socket, dialled) => {
        receive(this, packet, socket, dialled);
        this.settle();
      },
    });
    this.gossip = new Gossip(this);
    this.voter = new Voter(this, conf.lastVoteEpoch ?? 0);
    reopenSlots(this, conf);
    server.cron.every(TICK_MS, () => this.tick());
    server.cron.every(0, () => this.router.redirectBlockedClients());
    server.hooks.published.push((publication) => this.forward(publication));
    server.hooks.afterCommand.push((_, name) => {
      // Open slots are saved too, and are not in the table.
      if (name === 'cluster|setslot' || name === 'exec') this.table.hasChanged = true;
      this.settle();
    });
  }

  get nodeTimeoutMs(): number {
    return this.server.config['cluster-node-timeout'];
  }

  /** Dials the other members, and the master if this is a replica. */
  connect(): void {
    const { members, myself } = this.table;
    const { master } = myself;
    for (const peer of members) if (peer !== myself && peer.hasAddress) this.bus.addPeer(peer);
    this.bus.openMissingLinks();
    if (master) this.replication.startAsReplica(master.ip, master.port);
  }

  /** Changes the table, and ends the subscriptions to shard channels that thereby leave this node's shard. */
  assign(slots: Spans, owner: Member | undefined, via: EventOf<'slot.assigned'>['via']): EventId {
    const { channels, trace } = this.server;
    const event = this.table.assign(slots, owner, via);
    if (owner === this.table.myself.shardMaster) return event;
    trace.because(event, () => {
      for (const name of channels.names('s')) if (includes(slots, slotOf(name))) channels.closeShardChannel(name);
    });
    return event;
  }

  /** Makes this node a replica of `master`. */
  follow(master: Member): void {
    const { channels } = this.server;
    this.openSlots.closeAll();
    this.table.setRole(this.table.myself, 'replica', master);
    this.replication.follow(master.ip, master.port);
    for (const name of channels.names('s')) if (!includes(master.slots, slotOf(name))) channels.closeShardChannel(name);
    this.manualFailover.end();
  }

  /** Takes the slots of this replica's master. Its new epoch is what makes the others agree. */
  replaceMaster(): void {
    const { table } = this;
    const { slots } = table.myself.shardMaster;
    table.setRole(table.myself, 'master');
    this.replication.promote();
    if (slots.length > 0) this.assign(slots, table.myself, 'failover');
    this.manualFailover.end();
    this.settle();
    this.broadcastPong();
  }

  deleteKeysIn(slot: number): void {
    const { changes, trace, name: node } = this.server;
    for (const key of this.slotKeys.newestFirst(slot)) {
      changes.atomically(() => {
        changes.deleteUnreported(key);
        trace.emit({ type: 'key.deleted', node, key: display(key), slotLost: true });
        changes.propagate(['DEL', key]);
      });
    }
  }

  broadcast(body: Body, audience = everyone): void {
    for (const peer of this.linkedPeers(audience)) this.bus.sendTo(peer, body);
  }

  /** Tells of a change now, without waiting for the next ping. */
  broadcastPong(audience = everyone): void {
    for (const peer of this.linkedPeers(audience)) this.bus.sendTo(peer, this.gossip.compose('PONG'));
  }

  private linkedPeers(audience: Audience): Member[] {
    return this.table.members.filter((peer) => peer.isEstablished && this.bus.linkTo(peer) && audience(peer));
  }

  private tick(): void {
    this.membership.expireHandshakes();
    this.gossip.tick();
    this.manualFailover.tick();
    this.election.advance();
    this.replicaMigration.tick();
    this.settle();
    if (!this.state.isOk) this.state.update();
  }

  /** Draws the consequences of a change to the table, within the task that made it. */
  private settle(): void {
    if (!this.table.hasChanged) return;
    this.table.hasChanged = false;
    this.state.update();
    this.replicaMigration.review();
    saveNodesConf(this);
  }

  private forward({ channel, message, sharded }: Publication): void {
    const { shardMaster } = this.table.myself;
    const body = { type: sharded ? 'PUBLISHSHARD' : 'PUBLISH', channel, message } as const;
    this.broadcast(body, (peer) => !sharded || peer.shardMaster === shardMaster);
  }

  private header(): Header {
    const { myself, currentEpoch } = this.table;
    const { configEpoch, slots } = myself.shardMaster;
    const { options, config } = this.server;
    return {
      senderId: myself.id,
      ip: options.ip,
      port: options.port,
      role: myself.role,
      masterId: myself.master?.id ?? null,
      currentEpoch,
      configEpoch,
      offset: this.replication.history.offset,
      slots,
      neverStands: config['cluster-replica-no-failover'],
      isPaused: this.manualFailover.successor !== undefined,
    };
  }
}
