import type { SlotSpan } from '../events/index.ts';

export interface SlotRun {
  first: number;
  last: number;
  node: string;
}

/** Who has which slots, as sorted runs with no two neighbours on one node. A slot in no run has no owner. */
export type SlotTable = readonly SlotRun[];

export function assignSlots(table: SlotTable, [first, last]: SlotSpan, node: string | null): SlotTable {
  const pieces = [
    ...table.filter((run) => run.first < first).map((run) => ({ ...run, last: Math.min(run.last, first - 1) })),
    ...(node === null ? [] : [{ first, last, node }]),
    ...table.filter((run) => run.last > last).map((run) => ({ ...run, first: Math.max(run.first, last + 1) })),
  ];
  const merged: SlotRun[] = [];
  for (const piece of pieces) {
    const previous = merged.at(-1);
    if (previous?.node === piece.node && previous.last + 1 === piece.first) previous.last = piece.last;
    else merged.push(piece);
  }
  return merged;
}

/** Later entries win where they overlap. */
export function slotTable(entries: readonly { slots: SlotSpan; node: string }[]): SlotTable {
  return entries.reduce<SlotTable>((table, { slots, node }) => assignSlots(table, slots, node), []);
}

export function ownerOf(table: SlotTable, slot: number): string | undefined {
  return table.find((run) => run.first <= slot && slot <= run.last)?.node;
}

/** The parts of `belief` that name another node than `truth` does. */
export function staleRuns(belief: SlotTable, truth: SlotTable): SlotRun[] {
  return belief.flatMap((believed) =>
    truth
      .filter((real) => real.node !== believed.node && real.first <= believed.last && believed.first <= real.last)
      .map((real) => ({
        first: Math.max(real.first, believed.first),
        last: Math.min(real.last, believed.last),
        node: believed.node,
      })),
  );
}
