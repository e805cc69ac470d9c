import { isAt } from './conf.ts';
import type { DataNode } from './instance.ts';
import { instruct } from './instruct.ts';
import type { Sentinel } from './sentinel.ts';

const REPOINT_TIMEOUT_MS = 10_000;

interface Progress {
  stage: 'sent' | 'inprog' | 'done';
  readonly sentAtMs: number;
}

/** The last part of a failover: the other replicas are pointed at the new master, `parallel-syncs` at a time. */
export class Repointing {
  readonly progress = new Map<DataNode, Progress>();

  constructor(
    private readonly sentinel: Sentinel,
    readonly newMaster: DataNode,
  ) {}

  /** A replica that is down is not waited for. */
  get isComplete(): boolean {
    return this.others.every((replica) => replica.sdown || this.progress.get(replica)?.stage === 'done');
  }

  sendNext(): void {
    const { sentinel } = this;
    for (const [replica, progress] of this.progress) {
      if (progress.stage !== 'sent' || sentinel.nowMs - progress.sentAtMs <= REPOINT_TIMEOUT_MS) continue;
      sentinel.announce('-slave-reconf-sent-timeout', replica);
      progress.stage = 'done';
    }
    const busy = [...this.progress.values()].filter(({ stage }) => stage !== 'done').length;
    const room = Math.max(0, sentinel.settings['parallel-syncs'] - busy);
    for (const replica of this.untold.slice(0, room)) this.send(replica, '+slave-reconf-sent');
  }

  /** A last, best effort when time has run out. */
  sendRest(): void {
    for (const replica of this.untold) this.send(replica, '+slave-reconf-sent-be');
  }

  /** The replica has just reported. */
  observe(replica: DataNode): void {
    const progress = this.progress.get(replica);
    if (progress?.stage === 'sent' && isAt(replica.report.master, this.newMaster)) {
      progress.stage = 'inprog';
      this.sentinel.announce('+slave-reconf-inprog', replica);
    }
    if (progress?.stage === 'inprog' && replica.report.isLinkUp) {
      progress.stage = 'done';
      this.sentinel.announce('+slave-reconf-done', replica);
    }
  }

  private get others(): DataNode[] {
    return this.sentinel.replicas.filter((replica) => replica !== this.newMaster);
  }

  private get untold(): DataNode[] {
    return this.others.filter((replica) => replica.link.isUp && !this.progress.has(replica));
  }

  private send(replica: DataNode, channel: string): void {
    instruct(this.sentinel, replica, this.newMaster, 'failover');
    this.progress.set(replica, { stage: 'sent', sentAtMs: this.sentinel.nowMs });
    this.sentinel.announce(channel, replica);
  }
}
