import type { EventType } from '../events/index.ts';
import type { Direction } from '../scenario/scenario.ts';
import { formatDuration } from '../scenario/text/duration.ts';
import { listWith } from '../scenario/text/phrases.ts';
import type { AddedFault } from './trial.ts';

/** The events that a search ties faults to. Those of an app follow its name. */
const CUES: Partial<Record<EventType, string>> = {
  'request.started': 'sends a request',
  'request.finished': 'has an answer',
  'lock.acquired': 'gets a lock',
  'lock.renewed': 'renews a lock',
  'lock.released': 'unlocks',
  'node.pfail': 'a node is suspected',
  'sentinel.sdown': 'a node is suspected',
  'election.started': 'an election starts',
  'sentinel.candidate': 'an election starts',
  'node.promoted': 'a replica is promoted',
  'sync.full': 'a full sync starts',
  'sync.partial': 'a partial sync starts',
  'node.started': 'a node comes back',
};

const REQUESTS: Record<string, string> = {
  'lock.acquire': 'asks for a lock',
  'lock.renew': 'asks to renew a lock',
  'lock.release': 'asks to unlock',
};

/** In plain English, such as "B crashes for 2 s, just after app1 gets a lock". A fault set for a time does not say it. */
export function describeFault(fault: AddedFault): string {
  const length = 'forMs' in fault && fault.forMs !== undefined ? ` for ${formatDuration(fault.forMs)}` : '';
  return describeAction(fault, length) + describeCue(fault.start);
}

function describeAction(fault: AddedFault, length: string): string {
  const powerCut = 'disk' in fault && fault.disk === 'power-cut' ? ' in a power cut' : '';
  switch (fault.action) {
    case 'crash':
      return `${fault.host} crashes${powerCut} and stays down${length}`;
    case 'restart':
      return `${fault.host} crashes${powerCut} and restarts at once`;
    case 'freeze':
      return `${fault.host} freezes${length}`;
    case 'partition': {
      const hosts = fault.groups.flat();
      return `${listWith('and', hosts)} ${hosts.length > 1 ? 'are' : 'is'} cut off from the rest${length}`;
    }
    case 'cut':
      return `${describeLink(fault.links)} is cut${length}`;
    case 'slow':
      return `${describeLink(fault.links)} takes ${formatDuration(fault.latencyMs)} per message${length}`;
    case 'skew':
      return `${fault.host}'s clock is set ${formatDuration(Math.abs(fault.byMs))} ${fault.byMs < 0 ? 'back' : 'ahead'}${length}`;
    case 'migrate':
      return `slot ${fault.slots[0]} ${fault.stopAfter === undefined ? 'moves' : 'is left half moved'} to ${fault.to}`;
  }
}

function describeLink(links: readonly Direction[]): string {
  const [from, to] = links[0] as Direction;
  return links.length > 1 ? `the link between ${from} and ${to}` : `the link from ${from} to ${to}`;
}

function describeCue(start: AddedFault['start']): string {
  if ('atMs' in start) return '';
  const { event, app, operation } = start.after.matcher;
  const cue = [app, REQUESTS[String(operation)] ?? CUES[event] ?? event].filter(Boolean).join(' ');
  return `, ${start.delayMs === 0 ? 'just' : formatDuration(start.delayMs)} after ${cue}`;
}
