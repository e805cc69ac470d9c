import type { Scenario } from '../../packages/sim-core/src/index.ts';
import { placements } from '../../packages/sim-core/src/node/topology.ts';
import { type AddedFault, writeFault } from '../../packages/sim-core/src/search/index.ts';

const LONGEST_MS = 7000;
const SLOWEST_PACE_MS = 1000;

/** The same fault, but over in time for a calm ending. */
export function passing(fault: AddedFault): AddedFault {
  if (fault.action === 'restart') return fault;
  if (fault.action === 'migrate') return { ...fault, paceMs: Math.min(fault.paceMs, SLOWEST_PACE_MS) };
  return { ...fault, forMs: Math.min(fault.forMs ?? LONGEST_MS, LONGEST_MS) };
}

/** No node closes a half-moved slot by itself. An operator moves the rest, or if that fails calls the move off. */
export function repairsOf(faults: readonly AddedFault[], { topology }: Scenario, atMs: number): object[] {
  const bySlot = new Map(faults.flatMap((fault) => (fault.action === 'migrate' ? [[fault.slots[0], fault]] : [])));
  return [...bySlot].flatMap(([slot, { stopAfter: _, ...move }]) => [
    writeFault({ ...move, start: { atMs }, paceMs: 0 }),
    ...placements(topology).map(({ name }) => ({
      at: `${atMs + 1000}ms`,
      node: name,
      command: `CLUSTER SETSLOT ${slot} STABLE`,
    })),
  ]);
}
