import type { StagedFigure } from '@slotscope/sim-core/lesson';
import type { EventId, Traffic } from '@slotscope/sim-core/view';
import { create } from 'zustand';

/** A violation goes by its position in the run's result. */
export type Selection = { host: string } | { message: EventId } | { event: EventId } | { violation: number };

export const VIEWS = ['stage', 'diagram', 'log', 'keys', 'lua', 'compare', 'editor'] as const;
export const TOOLS = ['act', 'console', 'setup', 'steps'] as const;

/** What the reader has chosen to look at. */
interface SelectionState {
  selection: Selection | null;
  /** Whether the CRC16 figure covers the nodes. */
  crcOpen: boolean;
  /** The close-up that a lesson offers in the stage's place, and whether the reader has put it aside. */
  figure: StagedFigure | null;
  figureHidden: boolean;
  hiddenTraffic: readonly Traffic[];
  /** The panel in view where there is room for only one. */
  panel: 'lesson' | 'tools' | 'inspector' | 'timeline';
  /** What the middle of the sandbox shows. */
  view: (typeof VIEWS)[number];
  /** What the sandbox's side offers. */
  tool: (typeof TOOLS)[number];
}

export const useSelection = create<SelectionState>(() => ({
  selection: null,
  crcOpen: false,
  figure: null,
  figureHidden: false,
  hiddenTraffic: [],
  panel: 'lesson',
  view: 'stage',
  tool: 'act',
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

export function toggled<Name>(names: readonly Name[], name: Name): Name[] {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
}
