import type { TraceEvent } from '@slotscope/sim-core/view';

/** What one node has against the suspect. */
export interface Case {
  /** Its ping that has no answer yet. */
  wait?: { sinceMs: number; timeoutMs: number };
  /** The other masters whose reports it holds. */
  reporters: string[];
  /** Set if it took FAIL on another node's word. */
  toldBy?: string;
}

/** The first node to be stopped or waited for. */
export function firstSuspect(events: readonly TraceEvent[]): string | undefined {
  return events.find(
    (event) => event.type === 'node.crashed' || event.type === 'node.frozen' || event.type === 'node.unanswered',
  )?.node;
}

export function readCase(events: readonly TraceEvent[], suspect: string, observer: string): Case {
  let found: Case = { reporters: [] };
  for (const event of events) {
    if (event.type === 'node.crashed' && event.node === observer) found = { reporters: [] };
    if (event.type === 'member.heard' && event.node === observer && event.member === suspect) found.wait = undefined;
    if (!('by' in event) || event.by !== observer || event.node !== suspect) continue;

    if (event.type === 'node.unanswered') {
      found.wait = { sinceMs: event.at - event.waitedMs, timeoutMs: event.timeoutMs };
    } else if (event.type === 'node.reported') {
      const others = found.reporters.filter((name) => name !== event.reporter);
      found.reporters = event.stands ? [...others, event.reporter] : others;
    } else if (event.type === 'node.fail' && event.via === 'message') found.toldBy = event.reporters[0];
    else if (event.type === 'node.cleared') found.toldBy = undefined;
  }
  return found;
}
