import type { DataNode } from './instance.ts';
import { INFO_PERIOD_MS, PING_PERIOD_MS } from './periods.ts';
import type { Sentinel } from './sentinel.ts';

const FRESH_MS = 5 * PING_PERIOD_MS;

function isEligible({ master, settings, nowMs }: Sentinel, { sdown, link, report, reportAtMs }: DataNode): boolean {
  const masterDownMs = master.sdown ? nowMs - master.sdown.atMs : 0;
  return (
    !sdown &&
    link.isUp &&
    nowMs - link.goodReplyAtMs <= FRESH_MS &&
    nowMs - reportAtMs <= (master.sdown ? FRESH_MS : 3 * INFO_PERIOD_MS) &&
    report.priority !== 0 &&
    report.linkDownMs <= masterDownMs + 10 * settings['down-after-milliseconds']
  );
}

function byMerit({ report: one }: DataNode, { report: other }: DataNode): number {
  return one.priority - other.priority || other.offset - one.offset || (one.runId < other.runId ? -1 : 1);
}

/** The replicas that may be promoted, best first. */
export function rankReplicas(sentinel: Sentinel): DataNode[] {
  return sentinel.replicas.filter((replica) => isEligible(sentinel, replica)).sort(byMerit);
}
