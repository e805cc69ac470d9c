import { isAt } from './conf.ts';
import type { DataNode } from './instance.ts';
import { instruct } from './instruct.ts';
import { HELLO_PERIOD_MS, INFO_PERIOD_MS, lastDoneAtMs } from './periods.ts';
import { parseReport, type Report } from './report.ts';
import type { Sentinel } from './sentinel.ts';

const URGENT_INFO_PERIOD_MS = 1000;
/** Time for hellos to bring word of a newer master, before a replica that calls itself one is overruled. */
const CLAIM_PATIENCE_MS = 4 * HELLO_PERIOD_MS;

/** Asks a data node for INFO, and acts on what it says. */
export function pollIfDue(sentinel: Sentinel, node: DataNode): void {
  const isUrgent = node.kind === 'slave' && (sentinel.odown || sentinel.failover || node.report.linkDownMs !== 0);
  if (sentinel.nowMs - node.reportAtMs <= (isUrgent ? URGENT_INFO_PERIOD_MS : INFO_PERIOD_MS)) return;
  node.link.send([['INFO']], 'upkeep', (info) => {
    if (typeof info !== 'string') return;
    record(sentinel, node, parseReport(info, node.report));
    if (node.kind === 'slave' && !sentinel.tilt.isOn) supervise(sentinel, node);
  });
}

function record(sentinel: Sentinel, node: DataNode, report: Report): void {
  const { server, nowMs } = sentinel;
  const previous = node.report;
  node.report = report;
  node.reportAtMs = lastDoneAtMs(server, INFO_PERIOD_MS);
  if (previous.runId && previous.runId !== report.runId) sentinel.announce('+reboot', node);
  for (const endpoint of node.kind === 'master' ? report.replicas : []) {
    if (sentinel.replicas.some((known) => isAt(known, endpoint))) continue;
    const { name: member } = sentinel.addReplica(endpoint);
    server.trace.emit({ type: 'sentinel.discovered', node: server.name, member, via: 'info' });
  }
  if (report.role !== previous.role || !isAt(report.master, previous.master)) node.followingSinceMs = nowMs;
  if (report.role === previous.role) return;
  node.roleSinceMs = nowMs;
  const channel = report.role === node.kind ? '+role-change' : '-role-change';
  sentinel.announce(channel, node, `new reported role is ${report.role}`);
}

function supervise(sentinel: Sentinel, replica: DataNode): void {
  const { failover, master, settings, nowMs } = sentinel;
  const { report } = replica;
  const mayOverrule = (sinceMs: number, patienceMs: number): boolean =>
    nowMs - Math.max(sinceMs, replica.lastSdownAtMs) > patienceMs && masterLooksSound(sentinel);

  if (report.role === 'slave') {
    if (!isAt(report.master, master) && mayOverrule(replica.followingSinceMs, settings['failover-timeout'])) {
      instruct(sentinel, replica, master, 'wrong-master');
      sentinel.announce('+fix-slave-config', replica);
    }
    failover?.repointing?.observe(replica);
  } else if (failover?.chosen === replica) {
    failover.confirmPromotion();
  } else if (mayOverrule(replica.roleSinceMs, CLAIM_PATIENCE_MS)) {
    instruct(sentinel, replica, master, 'claims-master');
    sentinel.announce('+convert-to-slave', replica);
  }
}

function masterLooksSound({ master, nowMs }: Sentinel): boolean {
  return master.report.role === 'master' && !master.sdown && nowMs - master.reportAtMs < 2 * INFO_PERIOD_MS;
}
