import type { BusMessageType, CommandsFrame } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import type { Socket } from '../network/socket.ts';
import type { Server } from '../server/server.ts';
import type { Member } from './member.ts';
import { type Body, type Header, type Packet, packetBytes } from './packet.ts';

export type BusSocket = Socket<Packet, Packet>;

/** The connection that this node opened to a peer. The peer opens another. */
interface OutboundLink {
  peer: Member;
  readonly createdMs: number;
  readonly attempt: Timer;
  /** Undefined while it is being dialled. */
  socket?: BusSocket;
}

interface BusListener {
  header(): Header;
  onLinkUp(peer: Member): void;
  /** `dialled` is the peer, if the packet came back on this node's own link to it. */
  onPacket(packet: Packet, socket: BusSocket, dialled: Member | undefined): void;
}

/** In the order that CLUSTER INFO lists them. */
const noMessages = (): Record<BusMessageType, number> => ({
  PING: 0,
  PONG: 0,
  MEET: 0,
  FAIL: 0,
  PUBLISH: 0,
  AUTH_REQUEST: 0,
  AUTH_ACK: 0,
  UPDATE: 0,
  MFSTART: 0,
  PUBLISHSHARD: 0,
});

/** One node's cluster bus: its links, and what it has sent and received. It does not read the messages. */
export class Bus {
  readonly sent = noMessages();
  readonly received = noMessages();
  private readonly links = new Map<Member, OutboundLink>();
  /** The peers that should have a link and have none. */
  private readonly unlinked = new Set<Member>();

  constructor(
    private readonly server: Server,
    myself: Member,
    private readonly listener: BusListener,
  ) {
    const address = `${server.options.ip}:${myself.busPort}`;
    server.network.listen(server.process, address, (socket: Socket<Packet, Packet | CommandsFrame>) => {
      socket.listener = {
        // A client that has mistaken the bus port for the other one is hung up on.
        onMessage: (message) => ('header' in message ? this.receive(message, socket, undefined) : socket.close()),
        onClose: () => {},
      };
    });
  }

  linkTo(peer: Member): Readonly<OutboundLink> | undefined {
    return this.links.get(peer);
  }

  /** From now on the peer is dialled whenever it has no link. */
  addPeer(peer: Member): void {
    this.unlinked.add(peer);
  }

  removePeer(peer: Member): void {
    this.hangUp(peer);
    this.unlinked.delete(peer);
  }

  openMissingLinks(): void {
    if (this.unlinked.size === 0) return;
    for (const peer of this.unlinked) this.dial(peer);
    this.unlinked.clear();
  }

  /** The link that was dialled for a handshake goes on as the link to the member that answered. */
  handOver(handshake: Member, member: Member): void {
    const link = this.links.get(handshake);
    if (!link) return;
    link.peer = member;
    this.links.delete(handshake);
    this.links.set(member, link);
  }

  hangUp(peer: Member): void {
    const link = this.links.get(peer);
    link?.attempt.cancel();
    link?.socket?.close();
    this.links.delete(peer);
    this.unlinked.add(peer);
  }

  /** A peer whose link is not up misses it. */
  sendTo(peer: Member, body: Body): void {
    const socket = this.links.get(peer)?.socket;
    if (socket) this.send(socket, body);
  }

  send(socket: BusSocket, body: Body): void {
    this.sent[body.type]++;
    socket.send({ header: this.listener.header(), body }, { kind: 'bus', type: body.type, bytes: packetBytes(body) });
  }

  private dial(peer: Member): void {
    const { network, process, host } = this.server;
    const drop = (): void => this.hangUp(link.peer);
    const link: OutboundLink = {
      peer,
      createdMs: host.wallMs,
      attempt: network.connect<Packet, Packet>(process, `${peer.ip}:${peer.busPort}`, {
        onOpen: (socket) => {
          link.socket = socket;
          this.listener.onLinkUp(peer);
        },
        onMessage: (packet) => link.socket && this.receive(packet, link.socket, link.peer),
        onRefused: drop,
        onClose: drop,
      }),
    };
    this.links.set(peer, link);
  }

  private receive(packet: Packet, socket: BusSocket, dialled: Member | undefined): void {
    this.received[packet.body.type]++;
    this.listener.onPacket(packet, socket, dialled);
  }
}
