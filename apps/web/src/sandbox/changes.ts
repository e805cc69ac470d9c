import type { ScenarioEdit } from '@slotscope/sim-core';
import { type Selection, useSelection } from '../player/selection.ts';
import { extend, load, usePlayer } from '../player/store.ts';
import type { Recording } from '../simulation/recording.ts';
import { roomAfter } from './future.ts';
import { useReferee } from './referee.ts';
import { inTurn, type Rerun, rerun } from './rerun.ts';
import { useSandbox } from './store.ts';

const MOST_UNDOS = 200;
const MOST_BRANCHES = 12;
/** Enough to watch while the rest of a long run is made. */
const NEAR_FUTURE_MS = 10_000;

export interface Acted {
  /** The step's id in the trace. */
  step: string;
  atMs: number;
  recording: Recording;
}

usePlayer.subscribe(({ timeMs }, before) => {
  if (timeMs < before.timeMs) useSandbox.setState(({ seenMs }) => ({ seenMs: Math.max(seenMs, before.timeMs) }));
});

const stepsUnderWay = new Set<string>();

/**
 * Adds a step, written as in a scenario file, at the moment on show. `edits` go with it, as one change.
 * A button that is pressed again before the page has answered counts once; a command that is typed again does not.
 */
export async function act(
  step: Record<string, unknown>,
  edits: readonly ScenarioEdit[] = [],
): Promise<Acted | undefined> {
  const written = JSON.stringify(step);
  if (stepsUnderWay.has(written) && !('command' in step)) return undefined;
  stepsUnderWay.add(written);
  return addStep(step, edits).finally(() => stepsUnderWay.delete(written));
}

function addStep(step: Record<string, unknown>, edits: readonly ScenarioEdit[]): Promise<Acted | undefined> {
  return inTurn(async (signal) => {
    const { text, scenario } = useSandbox.getState();
    const { timeMs, playing, untilMs } = usePlayer.getState();
    const atMs = Math.ceil(Math.max(timeMs, untilMs ?? 0));
    const { referee } = useReferee.getState();
    usePlayer.setState({ playing: false });
    const allEdits = [
      ...edits,
      ...roomAfter(atMs, scenario),
      { addStep: { at: `${atMs / 1000}s`, ...(referee?.complete(step) ?? step) } },
    ];
    const next = await fork(text, allEdits, signal, { atMs, playing: playing && untilMs === null });
    return next && { step: `${next.scenario.steps.at(-1)?.id}`, atMs, recording: next.recording };
  });
}

/** Goes on from `atMs` as soon as the near future is ready. If the rest then fails or is stopped, it takes that back. */
async function fork(
  text: string,
  edits: readonly ScenarioEdit[],
  signal: AbortSignal,
  { atMs, playing }: { atMs: number; playing: boolean },
): Promise<Rerun | undefined> {
  const { progress, trouble, ...work } = useSandbox.getState();
  const { recording, timeMs } = usePlayer.getState();
  let hasStarted = false;
  const onStart = (next: Rerun): void => {
    hasStarted = true;
    moveOn(next, { fromMs: atMs, atMs });
    usePlayer.setState({ playing });
  };
  const whole = await rerun(text, edits, signal, { untilMs: atMs + NEAR_FUTURE_MS, onStart });
  if (whole && !hasStarted) onStart(whole);
  else if (whole) extend(whole.recording);
  else if (hasStarted && recording && work.scenario) {
    show({ text, scenario: work.scenario, recording }, { atMs: timeMs });
    useSandbox.setState(work);
  }
  return whole;
}

/** Changes the scenario, to no effect before `fromMs`, and stays at the moment on show. Resolves to whether it did. */
export function edit(edits: readonly ScenarioEdit[], fromMs = 0): Promise<boolean> {
  return change(() => useSandbox.getState().text, edits, { fromMs });
}

export interface Opening {
  edits?: readonly ScenarioEdit[];
  /** By default, the moment on show. */
  atMs?: number;
  selection?: Selection | null;
}

/** Puts another scenario in place of the present one, which undo brings back. Resolves to whether it did. */
export function open(text: string, { edits = [], ...place }: Opening = {}): Promise<boolean> {
  return change(() => text, edits, { fromMs: 0, ...place });
}

type Move = Opening & { fromMs: number };

async function change(textOf: () => string, edits: readonly ScenarioEdit[], move: Move): Promise<boolean> {
  const next = await inTurn(async (signal) => {
    const next = await rerun(textOf(), edits, signal);
    if (next) moveOn(next, move);
    return next;
  });
  return next !== undefined;
}

export function travel(direction: 'undo' | 'redo'): Promise<void> {
  return inTurn(async (signal) => {
    const { text, earlier, undone } = useSandbox.getState();
    const target = (direction === 'undo' ? earlier : undone).at(-1);
    const next = target === undefined ? undefined : await rerun(target, [], signal);
    if (!next) return;
    show(next, {});
    useSandbox.setState(
      direction === 'undo'
        ? { earlier: earlier.slice(0, -1), undone: [...undone, text] }
        : { earlier: [...earlier, text], undone: undone.slice(0, -1) },
    );
  });
}

/** Keeps the present text for undo, and as a branch if the reader has watched what now changes. */
function moveOn(next: Rerun, { fromMs, ...place }: Move): void {
  const { text, earlier, seenMs, scenario } = useSandbox.getState();
  const { timeMs, recording } = usePlayer.getState();
  const watchedMs = Math.max(seenMs, timeMs);
  show(next, place);
  if (!scenario || text === next.text) return;
  useSandbox.setState({ earlier: [...earlier, text].slice(-MOST_UNDOS), undone: [] });
  if (watchedMs > fromMs && recording?.result.hash !== next.recording.result.hash) keepBranch(text);
  else useSandbox.setState({ seenMs: watchedMs });
}

export function keepBranch(text: string): void {
  const { branches } = useSandbox.getState();
  if (branches.some((branch) => branch.text === text)) return;
  useSandbox.setState({ branches: [...branches, { id: (branches.at(-1)?.id ?? 0) + 1, text }].slice(-MOST_BRANCHES) });
}

function show({ text, scenario, recording }: Rerun, { atMs, selection }: Opening): void {
  const timeMs = Math.min(atMs ?? usePlayer.getState().timeMs, recording.durationMs);
  // Only a host is the same thing in another run.
  useSelection.setState(({ selection: before }) => ({
    selection: selection === undefined ? (before && 'host' in before ? before : null) : selection,
  }));
  load(recording, [], timeMs);
  useSandbox.setState({ text, scenario, seenMs: timeMs });
}
