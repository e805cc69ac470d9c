import type { NodeView } from '@slotscope/sim-core/view';
import { sum } from 'd3-array';

export interface Coverage {
  /** Slots whose owner is not FAIL. A mere PFAIL does not uncover any. */
  coveredSlots: number;
  /** The masters that own slots, failed ones included. */
  masters: string[];
  /** Those that are neither PFAIL nor FAIL. */
  reachable: string[];
}

/** The two tests behind one node's `cluster_state`, on what that node believes. */
export function readCoverage({ slots, suspicions }: NodeView): Coverage {
  const masters = [...new Set(slots.map(({ node }) => node))];
  return {
    coveredSlots: sum(slots, ({ first, last, node }) => (suspicions.get(node) === 'FAIL' ? 0 : last - first + 1)),
    masters,
    reachable: masters.filter((name) => !suspicions.has(name)),
  };
}
