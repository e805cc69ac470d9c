import type { EventId, Traffic } from '@slotscope/sim-core/view';
import { create } from 'zustand';

export type Selection = { host: string } | { message: EventId };

/** What the reader has chosen to look at. */
interface SelectionState {
  selection: Selection | null;
  /** Whether the CRC16 figure covers the nodes. */
  crcOpen: boolean;
  hiddenTraffic: readonly Traffic[];
  /** The panel in view where there is room for only one. */
  panel: 'lesson' | 'inspector' | 'timeline';
}

export const useSelection = create<SelectionState>(() => ({
  selection: null,
  crcOpen: false,
  hiddenTraffic: [],
  panel: 'lesson',
}));

export function inspect(selection: Selection): void {
  useSelection.setState({ selection, panel: 'inspector' });
}

export function useSelectedHost(): string | undefined {
  return useSelection(({ selection }) => (selection && 'host' in selection ? selection.host : undefined));
}

export function useSelectedMessage(): EventId | undefined {
  return useSelection(({ selection }) => (selection && 'message' in selection ? selection.message : undefined));
}
