import type { BusSocket } from './bus.ts';
import { hearHeader, hearUpdate } from './claims.ts';
import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';
import type { Packet } from './packet.ts';

/** Acts on one bus message. `dialled` is the peer, if it came back on this node's own link. */
export function receive(cluster: Cluster, packet: Packet, socket: BusSocket, dialled: Member | undefined): void {
  const { table, server, gossip, membership } = cluster;
  const { header, body } = packet;
  const sender = table.find(header.senderId);
  if (sender) {
    sender.dataReceivedMs = server.host.wallMs;
    sender.offset = header.offset;
    table.raiseCurrentEpoch(header.currentEpoch);
    table.raiseConfigEpoch(sender, header.configEpoch);
    cluster.manualFailover.hearHeader(sender, header);
  }

  // A stranger is answered, and nothing else that it says is believed.
  if (body.type === 'PING' || body.type === 'MEET') {
    table.myself.ip = server.options.ip;
    if (!sender && body.type === 'MEET') membership.hearMeet(header);
    cluster.bus.send(socket, gossip.compose('PONG'));
  } else if (body.type === 'PONG' && dialled) {
    const peer = membership.identify(dialled, header);
    if (!peer) return;
    peer.pingSentMs = 0;
    table.recordPong(peer, server.host.wallMs);
    cluster.failures.hearPong(peer);
  }
  if (sender) hearMember(cluster, sender, packet, socket);
}

function hearMember(cluster: Cluster, sender: Member, { header, body }: Packet, socket: BusSocket): void {
  const { trace, channels } = cluster.server;
  switch (body.type) {
    case 'PING':
    case 'PONG':
    case 'MEET':
      sender.neverStands = header.neverStands;
      trace.because(trace.cause, () => hearHeader(cluster, sender, header));
      cluster.gossip.absorb(sender, body.gossip);
      break;
    case 'FAIL':
      cluster.failures.hearFail(body.failedId, sender);
      break;
    case 'UPDATE':
      hearUpdate(cluster, body);
      break;
    case 'AUTH_REQUEST':
      cluster.voter.hearRequest(sender, header, body.isManual);
      break;
    case 'AUTH_ACK':
      cluster.election.hearVote(sender, header.currentEpoch);
      break;
    case 'MFSTART':
      cluster.manualFailover.hearStart(sender, socket);
      break;
    case 'PUBLISH':
    case 'PUBLISHSHARD':
      channels.deliver({ channel: body.channel, message: body.message, sharded: body.type === 'PUBLISHSHARD' });
      break;
  }
}
