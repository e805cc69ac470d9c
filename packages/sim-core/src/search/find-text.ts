import { stringify } from 'yaml';
import { editScenario, type ScenarioEdit } from '../scenario/file/edit.ts';
import type { Direction } from '../scenario/scenario.ts';
import { roundMs } from '../scenario/text/duration.ts';
import type { AddedFault, Trial } from './trial.ts';

type Written = Record<string, unknown>;

/**
 * The searched file with the trial's seed and faults written in, which `slotscope run` replays. A file that expected
 * nothing now expects the broken check to hold. Its variants go, since they may lack the hosts that the faults name.
 */
export function findText(text: string, { seed, faults, broke }: Trial, variant?: string): string {
  const edits: ScenarioEdit[] = [
    variant === undefined ? { set: ['variants'], value: undefined } : { variant },
    { set: ['seed'], value: seed },
    ...faults.map((fault) => ({ addStep: writeFault(fault) })),
  ];
  if (broke?.check && broke.expectation === undefined) edits.push({ set: ['expect'], value: [{ holds: broke.check }] });
  return editScenario(text, edits);
}

/** As a file has it. */
export function writeFault(fault: AddedFault): Written {
  const length = 'forMs' in fault && fault.forMs !== undefined && { for: writeDuration(fault.forMs) };
  return { ...writeStart(fault.start), ...writeAction(fault), ...length };
}

export function faultLine(fault: AddedFault): string {
  return stringify(writeFault(fault), { collectionStyle: 'flow', lineWidth: 0 }).trim();
}

function writeStart(start: AddedFault['start']): Written {
  if ('atMs' in start) return { at: writeDuration(start.atMs) };
  const { after, delayMs } = start;
  return {
    after: after.matcher,
    ...(after.nth > 1 && { nth: after.nth }),
    ...(delayMs > 0 && { delay: writeDuration(delayMs) }),
  };
}

function writeAction(fault: AddedFault): Written {
  switch (fault.action) {
    case 'crash':
    case 'restart':
      return { [fault.action]: fault.host, ...(fault.disk !== 'kept' && { disk: fault.disk }) };
    case 'freeze':
      return { freeze: fault.host };
    case 'partition':
      return { partition: fault.groups };
    case 'cut':
      return { cut: writeLink(fault.links) };
    case 'slow':
      return { slow: writeLink(fault.links), latency: writeDuration(fault.latencyMs) };
    case 'skew':
      return { skew: fault.host, by: (fault.byMs < 0 ? '-' : '') + writeDuration(Math.abs(fault.byMs)) };
    case 'migrate': {
      const { slots, to, paceMs, batch, stopAfter } = fault;
      const pace = paceMs > 0 && { pace: writeDuration(paceMs) };
      return { migrate: { slots: slots[0], to, ...pace, ...(stopAfter !== undefined && { batch, stopAfter }) } };
    }
  }
}

function writeLink(links: readonly Direction[]): unknown {
  const [from, to] = links[0] as Direction;
  return links.length > 1 ? [from, to] : { from, to };
}

function writeDuration(ms: number): string {
  return Number.isInteger(ms) && (ms >= 1000 || ms === 0) ? `${ms / 1000}s` : `${roundMs(ms)}ms`;
}
