import type { TraceEvent } from '../events/index.ts';
import { ConvergenceCheck } from './convergence.ts';
import { DeadlockCheck } from './deadlock.ts';
import { FencingOrderCheck } from './fencing-order.ts';
import { Fleet } from './fleet.ts';
import { Lineage } from './lineage.ts';
import { LostWriteCheck } from './lost-write.ts';
import { MutualExclusionCheck } from './mutual-exclusion.ts';
import { ProgressCheck } from './progress.ts';
import { TwoMastersCheck } from './two-masters.ts';
import type { Violation } from './violation.ts';

/** With messages, which only the lineage reads, these are most of a run's events. No check is shown them. */
const UNREAD = new Set<TraceEvent['type']>([
  'member.heard',
  'replication.advanced',
  'replication.acked',
  'command.received',
  'command.replied',
  'script.ran',
  'request.started',
  'request.routed',
  'request.finished',
]);

const byTime = (one: Violation, other: Violation): number => one.at - other.at;

/** Every check of one run. They read the trace as it goes by. */
export class Checks {
  private readonly fleet = new Fleet();
  private readonly lineage = new Lineage(this.fleet);
  private readonly lostWrite = new LostWriteCheck(this.fleet, this.lineage);
  private readonly twoMasters = new TwoMastersCheck(this.fleet);
  private readonly progress = new ProgressCheck(this.fleet);
  private readonly deadlock = new DeadlockCheck();
  private readonly fencing = new FencingOrderCheck();
  private readonly exclusion: MutualExclusionCheck;
  private readonly convergence: ConvergenceCheck;

  /** `settleMs` is how long the nodes may take to agree once the faults are over. */
  constructor(
    private readonly runEndMs: number,
    settleMs: number,
  ) {
    this.exclusion = new MutualExclusionCheck(runEndMs);
    this.convergence = new ConvergenceCheck(this.fleet, this.lineage, settleMs);
  }

  read(event: TraceEvent): void {
    const { type } = event;
    if (UNREAD.has(type)) return;
    if (type === 'message.sent' || type === 'message.delivered') {
      this.lineage.read(event);
      return;
    }
    const hasFleetChanged = this.fleet.read(event);
    this.lineage.read(event);
    this.exclusion.read(event);
    this.fencing.read(event);
    this.deadlock.read(event);
    this.lostWrite.read(event);
    this.twoMasters.read(event);
    this.convergence.read(event, hasFleetChanged);
    this.progress.read(event, hasFleetChanged);
  }

  /** In time order, without those that only the end of a run can show. */
  soFar(): Violation[] {
    const { exclusion, fencing, lostWrite, twoMasters } = this;
    return [...exclusion.violations, ...fencing.violations, ...lostWrite.soFar(), ...twoMasters.violations].sort(
      byTime,
    );
  }

  /** In time order. */
  finish(): Violation[] {
    const { runEndMs } = this;
    return [
      ...this.soFar(),
      ...this.convergence.finish(runEndMs),
      ...this.progress.finish(runEndMs),
      ...this.deadlock.finish(runEndMs),
    ].sort(byTime);
  }
}
