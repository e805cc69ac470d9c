import type { EventId, EventOf } from '../events/index.ts';
import type { BusSocket } from './bus.ts';
import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';
import type { Header } from './packet.ts';

const TIME_LIMIT_MS = 5000;

type Progress = { readonly endMs: number; readonly event: EventId } & (
  | { readonly stage: 'paused'; readonly replica: Member }
  /** `masterOffset` is where the master's stream stopped, once it has said so. */
  | { readonly stage: 'catching-up'; masterOffset?: number }
  | { readonly stage: 'standing' }
);

/** CLUSTER FAILOVER, on the replica that was sent it and on the master that makes way. */
export class ManualFailover {
  private progress: Progress | undefined;

  constructor(private readonly cluster: Cluster) {}

  get isUnderWay(): boolean {
    return this.progress !== undefined;
  }

  get requested(): EventId | undefined {
    return this.progress?.event;
  }

  /** The replica may ask for votes, though its master has not failed. */
  get canStart(): boolean {
    return this.progress?.stage === 'standing';
  }

  /** On a master, the replica that it has paused for. */
  get successor(): Member | undefined {
    return this.progress?.stage === 'paused' ? this.progress.replica : undefined;
  }

  request(master: Member, mode: EventOf<'failover.requested'>['mode']): void {
    const { server, table, bus } = this.cluster;
    const event = server.trace.enter({ type: 'failover.requested', node: server.name, mode });
    if (mode === 'takeover') {
      table.bumpEpochUnlessHighest('takeover');
      this.cluster.replaceMaster();
      return;
    }
    this.progress = { stage: mode === 'force' ? 'standing' : 'catching-up', endMs: this.deadlineMs(), event };
    if (mode === 'default') bus.sendTo(master, { type: 'MFSTART' });
  }

  hearStart(replica: Member, socket: BusSocket): void {
    const { server, table, bus, gossip } = this.cluster;
    if (replica.master !== table.myself) return;
    const event = server.trace.enter({ type: 'failover.paused', node: server.name, replica: replica.name });
    this.progress = { stage: 'paused', replica, endMs: this.deadlineMs(), event };
    server.writePause.begin();
    bus.send(socket, gossip.compose('PING'));
  }

  hearHeader(sender: Member, { isPaused, offset }: Header): void {
    const { progress } = this;
    if (progress?.stage !== 'catching-up' || !isPaused || sender !== this.cluster.table.myself.master) return;
    progress.masterOffset ??= offset;
    this.standIfCaughtUp();
  }

  tick(): void {
    const { progress } = this;
    if (!progress) return;
    const { trace, host, name: node } = this.cluster.server;
    if (host.wallMs > progress.endMs) {
      trace.because(progress.event, () => {
        trace.enter({ type: 'failover.expired', node });
        this.end();
      });
    } else if (progress.stage === 'paused') this.cluster.gossip.ping(progress.replica);
    else this.standIfCaughtUp();
  }

  end(): void {
    if (this.successor) this.cluster.server.writePause.end();
    this.progress = undefined;
  }

  private standIfCaughtUp(): void {
    const { progress } = this;
    if (progress?.stage !== 'catching-up' || progress.masterOffset !== this.cluster.replication.history.offset) return;
    this.progress = { stage: 'standing', endMs: progress.endMs, event: progress.event };
    this.cluster.election.advance();
  }

  private deadlineMs(): number {
    return this.cluster.server.host.wallMs + TIME_LIMIT_MS;
  }
}
