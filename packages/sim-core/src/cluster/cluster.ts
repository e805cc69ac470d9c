import type { EventId, EventOf } from '../events/index.ts';
import type { Replication } from '../replication/replication.ts';
import type { Publication } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import { Bus, type BusSocket } from './bus.ts';
import { hearHeader, hearUpdate } from './claims.ts';
import { Gossip } from './gossip.ts';
import type { ClusterRecord, Member } from './member.ts';
import { OpenSlots } from './open-slots.ts';
import type { Header, Packet } from './packet.ts';
import { Router } from './router.ts';
import { SlotKeys, slotOf } from './slot-keys.ts';
import { includes, type Spans } from './spans.ts';
import { ClusterTable } from './table.ts';

/** A node's part in a cluster. It knows only its own table, and changes that only on a command or a bus message. */
export class Cluster {
  readonly table: ClusterTable;
  readonly openSlots: OpenSlots;
  readonly slotKeys: SlotKeys;
  readonly router: Router;
  readonly bus: Bus;
  private readonly gossip: Gossip;

  constructor(
    readonly server: Server,
    readonly replication: Replication,
    record: ClusterRecord,
    myId: string,
  ) {
    this.table = new ClusterTable(server, record, myId);
    this.openSlots = new OpenSlots(server);
    this.slotKeys = new SlotKeys(server.hooks);
    this.router = new Router(server, this.table, this.openSlots);
    this.bus = new Bus(server, this.table.myself, {
      header: () => this.header(),
      onLinkUp: (peer) => this.gossip.greet(peer),
      onPacket: (packet, socket, dialled) => this.receive(packet, socket, dialled),
    });
    this.gossip = new Gossip(server, this.table, this.bus);
    server.hooks.published.push((publication) => this.forward(publication));
  }

  /** Dials the other members, and the master if this is a replica. */
  connect(): void {
    const { master } = this.table.myself;
    this.gossip.openMissingLinks();
    if (master) this.replication.follow(master.ip, master.port);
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
    this.openSlots.closeAll();
    this.table.setMaster(this.table.myself, master);
    this.replication.follow(master.ip, master.port);
  }

  deleteKeysIn(slot: number): void {
    const { changes, keyspace } = this.server;
    for (const key of this.slotKeys.newestFirst(slot)) {
      changes.atomically(() => {
        keyspace.delete(key);
        changes.propagate(['DEL', key]);
      });
    }
  }

  /** Tells everyone of a change now, without waiting for the next ping. */
  broadcastPong(): void {
    const { table, bus, gossip } = this;
    for (const peer of table.members) if (bus.linkTo(peer)) bus.sendTo(peer, gossip.compose('PONG'));
  }

  private forward({ channel, message, sharded }: Publication): void {
    const { members, myself } = this.table;
    const body = { type: sharded ? 'PUBLISHSHARD' : 'PUBLISH', channel, message } as const;
    for (const peer of members) if (!sharded || peer.shardMaster === myself.shardMaster) this.bus.sendTo(peer, body);
  }

  private header(): Header {
    const { myself, currentEpoch } = this.table;
    const { configEpoch, slots } = myself.shardMaster;
    const { offset } = this.replication.history;
    return { senderId: myself.id, masterId: myself.master?.id ?? null, currentEpoch, configEpoch, offset, slots };
  }

  private receive({ header, body }: Packet, socket: BusSocket, dialled: Member | undefined): void {
    const { table, server, gossip } = this;
    const sender = table.find(header.senderId);
    if (!sender) return;
    sender.dataReceivedMs = server.host.wallMs;
    sender.offset = header.offset;
    table.raiseCurrentEpoch(header.currentEpoch);
    table.raiseConfigEpoch(sender, header.configEpoch);

    switch (body.type) {
      case 'PING':
      case 'PONG':
        if (body.type === 'PING') this.bus.send(socket, gossip.compose('PONG'));
        else if (dialled) {
          dialled.pingSentMs = 0;
          table.recordPong(dialled, server.host.wallMs);
        }
        server.trace.because(server.trace.cause, () => hearHeader(this, sender, header));
        gossip.absorb(body.gossip);
        break;
      case 'UPDATE':
        hearUpdate(this, body);
        break;
      case 'PUBLISH':
      case 'PUBLISHSHARD':
        server.channels.deliver({
          channel: body.channel,
          message: body.message,
          sharded: body.type === 'PUBLISHSHARD',
        });
        break;
    }
  }
}
