import type { Moment } from '@slotscope/sim-core/share';
import { useSelection, VIEWS } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { open } from '../sandbox/changes.ts';
import { useSandbox } from '../sandbox/store.ts';

export function presentMoment(): Moment {
  const { recording, timeMs } = usePlayer.getState();
  const { selection, view } = useSelection.getState();
  return { text: useSandbox.getState().text, hash: recording?.result.hash ?? '', atMs: timeMs, selection, view };
}

/** `other-run` means that this release plays the scenario differently from the one that saved the moment. */
export type Arrival = 'failed' | 'same-run' | 'other-run' | 'selection-dropped';

export async function openMoment({ text, hash, atMs, selection, view }: Moment): Promise<Arrival> {
  if (!(await open(text, { atMs, selection: null }))) return 'failed';
  const isSameRun = usePlayer.getState().recording?.result.hash === hash;
  const isKept = isSameRun || selection === null || 'host' in selection;
  useSelection.setState({
    selection: isKept ? selection : null,
    view: VIEWS.find((known) => known === view) ?? 'stage',
  });
  return isSameRun ? 'same-run' : isKept ? 'other-run' : 'selection-dropped';
}
