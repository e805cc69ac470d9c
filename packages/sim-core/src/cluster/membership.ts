import type { Cluster } from './cluster.ts';
import { BUS_PORT_OFFSET, type Identity, Member, type Role } from './member.ts';
import type { GossipEntry, Header } from './packet.ts';

const MIN_HANDSHAKE_MS = 1000;
const BLACKLIST_MS = 60_000;

interface Handshake {
  readonly startedMs: number;
  /** The other side has yet to be told to add this node. */
  owesMeet: boolean;
}

const newcomer = ({ id, name, ip, port }: Identity, role: Role): Member =>
  new Member({ id, name, ip, port, role, masterId: null, configEpoch: 0, slots: [] });

/** How members enter and leave one node's table. */
export class Membership {
  private readonly handshakes = new Map<Member, Handshake>();
  /** Until when each forgotten id is kept from coming back by gossip. */
  private readonly blacklist = new Map<string, number>();

  constructor(private readonly cluster: Cluster) {}

  /** CLUSTER MEET. The address is dialled on the next tick. */
  meet(ip: string, port: number, busPort: number): void {
    const isPending = [...this.handshakes.keys()].some(
      (member) => member.ip === ip && member.port === port && member.busPort === busPort,
    );
    if (!isPending) this.startHandshake(ip, port, busPort, true);
  }

  /** A stranger sent MEET. Its id is believed only once it has answered on this node's own link. */
  hearMeet({ ip, port }: Header): void {
    this.startHandshake(ip, port, port + BUS_PORT_OFFSET, false);
  }

  /** What a link that has just come up opens with. */
  greetingFor(peer: Member): 'MEET' | 'PING' {
    const handshake = this.handshakes.get(peer);
    if (!handshake?.owesMeet) return 'PING';
    handshake.owesMeet = false;
    return 'MEET';
  }

  /** A pong came on the link to `dialled`. Returns the member that it stands for, if that is who answered. */
  identify(dialled: Member, header: Header): Member | undefined {
    const { table, bus, server } = this.cluster;
    if (dialled.id === header.senderId) return dialled;
    if (dialled.role !== 'handshake') {
      bus.removePeer(dialled);
      table.loseAddress(dialled);
      return undefined;
    }
    if (table.find(header.senderId)) {
      this.remove(dialled);
      return undefined;
    }
    this.handshakes.delete(dialled);
    table.remove(dialled);
    const { senderId: id, ip, port, role } = header;
    const member = newcomer({ id, name: server.nameAt(`${ip}:${port}`), ip, port }, role);
    bus.handOver(dialled, member);
    table.add(member);
    return member;
  }

  /** A member's word is enough to add a node that it knows. */
  hearOf(entry: GossipEntry): void {
    if (this.cluster.server.host.wallMs > (this.blacklist.get(entry.id) ?? 0)) this.add(newcomer(entry, entry.role));
  }

  forget(member: Member): void {
    const { server, table, openSlots, failures } = this.cluster;
    this.blacklist.set(member.id, server.host.wallMs + BLACKLIST_MS);
    if (member.slots.length > 0) this.cluster.assign(member.slots, undefined, 'command');
    openSlots.closeWith(member);
    failures.forget(member);
    for (const replica of table.replicasOf(member)) table.setRole(replica, 'replica');
    this.remove(member);
  }

  expireHandshakes(): void {
    if (this.handshakes.size === 0) return;
    const { server, nodeTimeoutMs } = this.cluster;
    for (const [member, { startedMs }] of this.handshakes) {
      if (server.host.wallMs - startedMs > Math.max(nodeTimeoutMs, MIN_HANDSHAKE_MS)) this.remove(member);
    }
  }

  private startHandshake(ip: string, port: number, busPort: number, owesMeet: boolean): void {
    const { server } = this.cluster;
    const id = server.host.random.id();
    const member = newcomer({ id, name: server.nameAt(`${ip}:${port}`), ip, port }, 'handshake');
    member.busPort = busPort;
    this.handshakes.set(member, { startedMs: server.host.wallMs, owesMeet });
    this.add(member);
  }

  private add(member: Member): void {
    this.cluster.table.add(member);
    this.cluster.bus.addPeer(member);
  }

  private remove(member: Member): void {
    this.handshakes.delete(member);
    this.cluster.bus.removePeer(member);
    this.cluster.table.remove(member);
  }
}
