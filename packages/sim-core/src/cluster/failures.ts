import type { EventOf } from '../events/index.ts';
import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';

const REPORT_LIFE_TIMEOUTS = 2;
/** How long a master that still has slots stays FAIL, to give its replicas time to replace it. */
const FAIL_HOLD_TIMEOUTS = 2;

/** From one node's suspicion (PFAIL), by way of the masters' reports, to a verdict that is broadcast (FAIL). */
export class Failures {
  /** By suspect, when each master last reported it. A suspect with no reports has no entry. */
  private readonly reports = new Map<Member, Map<Member, number>>();

  constructor(private readonly cluster: Cluster) {}

  /** Only for the trace's readers, and once for each silence: the clock that leads to PFAIL is running. */
  noteSilence(member: Member, sinceMs: number): void {
    const { server, nodeTimeoutMs: timeoutMs } = this.cluster;
    if (member.tracedSilenceMs === sinceMs) return;
    member.tracedSilenceMs = sinceMs;
    const waitedMs = server.host.wallMs - sinceMs;
    server.trace.emit({ type: 'node.unanswered', node: member.name, by: server.name, waitedMs, timeoutMs });
  }

  /** Nothing is sent: the news travels with ordinary pings and pongs. */
  suspect(member: Member, silentMs: number): void {
    const { table, server } = this.cluster;
    if (member.health !== 'ok') return;
    const event = server.trace.emit({ type: 'node.pfail', node: member.name, by: server.name, silentMs });
    table.setHealth(member, 'pfail', event);
  }

  hearPong(member: Member): void {
    if (member.health === 'ok') return;
    const { table, server, nodeTimeoutMs } = this.cluster;
    const isHeld = member.isVoter && server.host.wallMs - member.failedMs <= FAIL_HOLD_TIMEOUTS * nodeTimeoutMs;
    if (member.health === 'fail' && isHeld) return;
    table.setHealth(member, 'ok', server.trace.emit({ type: 'node.cleared', node: member.name, by: server.name }));
  }

  /** A master's gossip shows `suspect` as PFAIL or FAIL. Only this can complete a majority. */
  hearReport(suspect: Member, reporter: Member): void {
    const { table, server } = this.cluster;
    if (!this.reports.get(suspect)?.has(reporter)) this.traceReport(suspect, reporter, true);
    this.reports.set(suspect, (this.reports.get(suspect) ?? new Map()).set(reporter, server.host.wallMs));
    if (suspect.health !== 'pfail') return;
    const reporters = [...this.reportersOf(suspect), ...(table.myself.isMaster ? [table.myself] : [])];
    if (reporters.length < table.majority) return;
    this.condemn(suspect, 'quorum', reporters);
    server.trace.because(suspect.healthEvent, () => this.cluster.broadcast({ type: 'FAIL', failedId: suspect.id }));
  }

  withdrawReport(suspect: Member, reporter: Member): void {
    const reports = this.reports.get(suspect);
    if (!reports?.delete(reporter)) return;
    this.traceReport(suspect, reporter, false);
    if (reports.size === 0) this.reports.delete(suspect);
  }

  hearFail(failedId: string, sender: Member): void {
    const { table } = this.cluster;
    const member = table.find(failedId);
    if (member && member !== table.myself && member.health !== 'fail') this.condemn(member, 'message', [sender]);
  }

  isReported(suspect: Member): boolean {
    return this.reports.has(suspect) && this.reportersOf(suspect).length > 0;
  }

  /** Drops the reports that have lapsed. */
  reportersOf(suspect: Member): Member[] {
    const { server, nodeTimeoutMs } = this.cluster;
    for (const [reporter, reportedMs] of this.reports.get(suspect) ?? []) {
      if (server.host.wallMs - reportedMs > REPORT_LIFE_TIMEOUTS * nodeTimeoutMs)
        this.withdrawReport(suspect, reporter);
    }
    return [...(this.reports.get(suspect)?.keys() ?? [])];
  }

  forget(member: Member): void {
    this.reports.delete(member);
    for (const suspect of this.reports.keys()) this.withdrawReport(suspect, member);
  }

  private traceReport(suspect: Member, reporter: Member, stands: boolean): void {
    const { trace, name: by } = this.cluster.server;
    trace.emit({ type: 'node.reported', node: suspect.name, by, reporter: reporter.name, stands });
  }

  private condemn(member: Member, via: EventOf<'node.fail'>['via'], by: readonly Member[]): void {
    const { table, server } = this.cluster;
    const reporters = by.map(({ name }) => name);
    member.failedMs = server.host.wallMs;
    const event = server.trace.emit({ type: 'node.fail', node: member.name, by: server.name, via, reporters });
    table.setHealth(member, 'fail', event);
  }
}
