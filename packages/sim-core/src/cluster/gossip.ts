import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';
import type { Body, GossipEntry, GossipType } from './packet.ts';

export const TICK_MS = 100;
const TICKS_PER_RANDOM_PING = 10;
const RANDOM_PING_CANDIDATES = 5;
const DRAWS_PER_GOSSIP_ENTRY = 3;
/** How far ahead of this node's clock a gossiped pong time may be. */
const CLOCK_TOLERANCE_MS = 500;

function entryOf({ id, name, ip, port, role, health, pongReceivedMs }: Member): GossipEntry {
  const pongReceivedSeconds = Math.floor(pongReceivedMs / 1000);
  return { id, name, ip, port, role, isFailing: health !== 'ok', pongReceivedSeconds };
}

/** Who is pinged when, and what pings and pongs say of third nodes. */
export class Gossip {
  private ticks: number;
  /** The PFAIL members as the last tick began. Redis counts them before it looks for new ones. */
  private suspects: readonly Member[] = [];

  constructor(private readonly cluster: Cluster) {
    this.ticks = cluster.server.host.random.below(TICKS_PER_RANDOM_PING);
  }

  greet(peer: Member): void {
    const { server, table, bus, membership, nodeTimeoutMs } = this.cluster;
    const { network, host } = server;
    if (!network.isSettingUp) {
      if (membership.greetingFor(peer) === 'MEET') bus.sendTo(peer, this.compose('MEET'));
      else this.ping(peer);
      return;
    }
    // In a cluster that has been running, each peer last answered at some point since its turn or its deadline.
    const turnMs = (table.members.length - 1) * TICKS_PER_RANDOM_PING * TICK_MS;
    const ageMs = Math.floor(Math.min(turnMs, nodeTimeoutMs / 2) * host.random.fraction());
    table.recordPong(peer, host.wallMs - ageMs);
    peer.dataReceivedMs = peer.pongReceivedMs;
  }

  compose(type: GossipType): Body {
    const { table, bus } = this.cluster;
    const { members, myself } = table;
    // Neither the sender nor, in theory, the receiver is worth telling about.
    let candidates = members.length - 2;
    const wanted = Math.min(candidates, Math.max(3, Math.floor(members.length / 10)));
    const chosen: Member[] = [];
    for (let draws = wanted * DRAWS_PER_GOSSIP_ENTRY; draws > 0 && candidates > 0 && chosen.length < wanted; draws--) {
      const member = this.randomMember();
      if (member === myself || member.health === 'pfail' || chosen.includes(member)) continue;
      candidates--;
      if (member.isEstablished && (member.slots.length > 0 || bus.linkTo(member))) chosen.push(member);
    }
    for (const suspect of this.suspects) if (table.suspects.has(suspect) && suspect.isEstablished) chosen.push(suspect);
    return { type, gossip: chosen.map(entryOf) };
  }

  absorb(sender: Member, gossip: readonly GossipEntry[]): void {
    const { server, table, failures, membership } = this.cluster;
    const latestMs = server.host.wallMs + CLOCK_TOLERANCE_MS;
    for (const entry of gossip) {
      const member = table.find(entry.id);
      if (!member) {
        membership.hearOf(entry);
        continue;
      }
      if (sender.isMaster && member !== table.myself) {
        if (entry.isFailing) failures.hearReport(member, sender);
        else failures.withdrawReport(member, sender);
      }
      // Another node's later pong counts as this node's own, which saves it a ping.
      const pongMs = entry.pongReceivedSeconds * 1000;
      const isNews = member.pingSentMs === 0 && pongMs > member.pongReceivedMs && pongMs <= latestMs;
      if (isNews && !entry.isFailing && !failures.isReported(member)) table.recordPong(member, pongMs);
    }
  }

  tick(): void {
    const { table, bus, server, failures, nodeTimeoutMs } = this.cluster;
    if (this.suspects.length + table.suspects.size > 0) this.suspects = [...table.suspects];
    bus.openMissingLinks();
    if (++this.ticks % TICKS_PER_RANDOM_PING === 0) this.pingStalestOfSome();

    const nowMs = server.host.wallMs;
    for (const peer of table.members) {
      if (peer.pingSentMs === 0) {
        const isDue = nowMs - peer.pongReceivedMs > nodeTimeoutMs / 2;
        if (isDue && peer !== table.myself && peer.isEstablished) this.ping(peer);
      } else if (peer.isEstablished) {
        const sinceMs = Math.max(peer.pingSentMs, peer.dataReceivedMs);
        const silentMs = nowMs - sinceMs;
        if (silentMs >= TICK_MS) failures.noteSilence(peer, sinceMs);
        // The fault may be in the connection and not in the peer, so a fresh one is tried.
        const linkAgeMs = nowMs - (bus.linkTo(peer)?.createdMs ?? nowMs);
        if (silentMs > nodeTimeoutMs / 2 && linkAgeMs > nodeTimeoutMs) bus.hangUp(peer);
        if (silentMs > nodeTimeoutMs) failures.suspect(peer, silentMs);
      }
    }
  }

  /** The time of an older unanswered ping stands. */
  ping(peer: Member): void {
    const { server, bus } = this.cluster;
    peer.pingSentMs ||= server.host.wallMs;
    bus.sendTo(peer, this.compose('PING'));
  }

  private pingStalestOfSome(): void {
    let stalest: Member | undefined;
    for (let draw = 0; draw < RANDOM_PING_CANDIDATES; draw++) {
      const member = this.randomMember();
      if (member.pingSentMs !== 0 || !member.isEstablished || !this.cluster.bus.linkTo(member)) continue;
      if (!stalest || member.pongReceivedMs < stalest.pongReceivedMs) stalest = member;
    }
    if (stalest) this.ping(stalest);
  }

  private randomMember(): Member {
    const { table, server } = this.cluster;
    return table.members[server.host.random.below(table.members.length)] ?? table.myself;
  }
}
