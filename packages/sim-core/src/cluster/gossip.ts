import type { Server } from '../server/server.ts';
import type { Bus } from './bus.ts';
import type { Member } from './member.ts';
import type { Body, GossipEntry } from './packet.ts';
import type { ClusterTable } from './table.ts';

const TICK_MS = 100;
const TICKS_PER_RANDOM_PING = 10;
const RANDOM_PING_CANDIDATES = 5;
const DRAWS_PER_GOSSIP_ENTRY = 3;
/** How far ahead of this node's clock a gossiped pong time may be. */
const CLOCK_TOLERANCE_MS = 500;

/** Who is pinged when, and what pings and pongs say of third nodes. */
export class Gossip {
  private ticks: number;

  constructor(
    private readonly server: Server,
    private readonly table: ClusterTable,
    private readonly bus: Bus,
  ) {
    this.ticks = server.host.random.below(TICKS_PER_RANDOM_PING);
    server.cron.every(TICK_MS, () => this.tick());
  }

  openMissingLinks(): void {
    const { table, bus } = this;
    if (bus.linkCount === table.members.length - 1) return;
    for (const member of table.members) if (member !== table.myself && !bus.linkTo(member)) bus.dial(member);
  }

  greet(peer: Member): void {
    const { network, host, config } = this.server;
    if (!network.isSettingUp) {
      this.ping(peer);
      return;
    }
    // In a cluster that has been running, each peer last answered at some point since its turn or its deadline.
    const turnMs = (this.table.members.length - 1) * TICKS_PER_RANDOM_PING * TICK_MS;
    const ageMs = Math.floor(Math.min(turnMs, config['cluster-node-timeout'] / 2) * host.random.fraction());
    this.table.recordPong(peer, host.wallMs - ageMs);
    peer.dataReceivedMs = peer.pongReceivedMs;
  }

  compose(type: 'PING' | 'PONG'): Body {
    const { members, myself } = this.table;
    // Neither the sender nor, in theory, the receiver is worth telling about.
    let candidates = members.length - 2;
    const wanted = Math.min(candidates, Math.max(3, Math.floor(members.length / 10)));
    const gossip: GossipEntry[] = [];
    for (let draws = wanted * DRAWS_PER_GOSSIP_ENTRY; draws > 0 && candidates > 0 && gossip.length < wanted; draws--) {
      const member = this.randomMember();
      if (member === myself || gossip.some(({ id }) => id === member.id)) continue;
      candidates--;
      if (member.slots.length === 0 && !this.bus.linkTo(member)) continue;
      gossip.push({ id: member.id, pongReceivedSeconds: Math.floor(member.pongReceivedMs / 1000) });
    }
    return { type, gossip };
  }

  /** Another node's later pong counts as this node's own, which saves it a ping. */
  absorb(gossip: readonly GossipEntry[]): void {
    const latestMs = this.server.host.wallMs + CLOCK_TOLERANCE_MS;
    for (const { id, pongReceivedSeconds } of gossip) {
      const member = this.table.find(id);
      const pongMs = pongReceivedSeconds * 1000;
      if (member?.pingSentMs === 0 && pongMs > member.pongReceivedMs && pongMs <= latestMs) {
        this.table.recordPong(member, pongMs);
      }
    }
  }

  private tick(): void {
    const { table, bus, server } = this;
    this.openMissingLinks();
    if (++this.ticks % TICKS_PER_RANDOM_PING === 0) this.pingStalestOfSome();

    const nowMs = server.host.wallMs;
    const timeoutMs = server.config['cluster-node-timeout'];
    for (const peer of table.members) {
      if (peer === table.myself) continue;
      if (peer.pingSentMs === 0) {
        if (nowMs - peer.pongReceivedMs > timeoutMs / 2) this.ping(peer);
      } else if (nowMs - Math.max(peer.pingSentMs, peer.dataReceivedMs) > timeoutMs / 2) {
        // The fault may be in the connection and not in the peer, so a fresh one is tried.
        if (nowMs - (bus.linkTo(peer)?.createdMs ?? nowMs) > timeoutMs) bus.hangUp(peer);
      }
    }
  }

  private pingStalestOfSome(): void {
    let stalest: Member | undefined;
    for (let draw = 0; draw < RANDOM_PING_CANDIDATES; draw++) {
      const member = this.randomMember();
      if (member.pingSentMs !== 0 || !this.bus.linkTo(member)) continue;
      if (!stalest || member.pongReceivedMs < stalest.pongReceivedMs) stalest = member;
    }
    if (stalest) this.ping(stalest);
  }

  /** The time of an older unanswered ping stands. */
  private ping(peer: Member): void {
    peer.pingSentMs ||= this.server.host.wallMs;
    this.bus.sendTo(peer, this.compose('PING'));
  }

  private randomMember(): Member {
    const { members, myself } = this.table;
    return members[this.server.host.random.below(members.length)] ?? myself;
  }
}
