import type { StagedStep } from '@slotscope/sim-core/lesson';
import { countUpTo } from '@slotscope/sim-core/view';
import { create } from 'zustand';
import { useSelection } from '../player/selection.ts';
import { load, usePlayer } from '../player/store.ts';
import type { Recording } from '../simulation/recording.ts';
import type { Problem, Route } from './route.ts';

interface LessonState {
  /** Of the run on show, which stays until the next is ready. */
  route: Route | null;
  problem: Problem | null;
  steps: readonly StagedStep[];
  /** Follows the player's time: the last step whose pause has been reached. */
  stepIndex: number;
  /** By step: the option that the reader chose, or null if they skipped the prediction. */
  answers: Readonly<Record<string, string | null>>;
}

export const useLesson = create<LessonState>(() => ({
  route: null,
  problem: null,
  steps: [],
  stepIndex: 0,
  answers: {},
}));

export function begin(route: Route, steps: readonly StagedStep[]): void {
  useLesson.setState({ route, steps, problem: null, answers: {} });
  useSelection.setState({ selection: null, panel: 'lesson' });
  hideUnpredicted();
  enterStep(0);
  offerFigure(steps[0]);
}

/** Shows these steps outside their lesson, from the first, and nothing that comes after the last. */
export function retell(recording: Recording, steps: readonly StagedStep[]): void {
  useLesson.setState({ steps });
  useSelection.setState({ selection: null });
  load(recording, [], steps[0]?.atMs ?? 0);
  usePlayer.setState({ horizonMs: steps.at(-1)?.atMs ?? 0 });
  enterStep(0);
  offerFigure(steps[0]);
}

export function answer(step: StagedStep, option: string | null): void {
  useLesson.setState(({ answers }) => ({ answers: { ...answers, [step.id]: option } }));
  hideUnpredicted();
}

export function followTime(timeMs: number): void {
  const { steps, stepIndex } = useLesson.getState();
  const reached = Math.max(0, countUpTo(steps, ({ atMs }) => atMs, timeMs) - 1);
  if (reached !== stepIndex) enterStep(reached);
  offerFigure(steps.find(({ atMs }) => atMs >= timeMs) ?? steps.at(-1));
}

/** A step's figure is on show from the moment that time leaves the step before, so that it is seen to change. */
export function offerFigure(step: StagedStep | undefined): void {
  const figure = step?.figure && step.figure.name !== 'crc16' ? step.figure : null;
  if (figure !== useSelection.getState().figure) useSelection.setState({ figure, figureHidden: false });
}

function enterStep(stepIndex: number): void {
  const step = useLesson.getState().steps[stepIndex];
  useLesson.setState({ stepIndex });
  useSelection.setState(({ selection }) => ({
    selection: step?.inspect ?? selection,
    crcOpen: step?.figure?.name === 'crc16',
  }));
}

function hideUnpredicted(): void {
  const { steps, answers } = useLesson.getState();
  const unanswered = steps.find(({ id, predict }) => predict && !(id in answers));
  usePlayer.setState(({ recording }) => ({ horizonMs: unanswered?.atMs ?? recording?.durationMs ?? 0 }));
}
