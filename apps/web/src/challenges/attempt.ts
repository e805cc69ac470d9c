import type { ScenarioDocument } from '@slotscope/sim-core';
import { editsFor, judge } from '@slotscope/sim-core/challenge';
import { t } from 'i18next';
import { useChoices } from '../controls/choices.ts';
import { markSolved } from '../course/progress.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { open } from '../sandbox/changes.ts';
import { useReferee } from '../sandbox/referee.ts';
import { stopRuns } from '../sandbox/rerun.ts';
import { reportTrouble, useSandbox } from '../sandbox/store.ts';
import { usePage } from '../shell/page.ts';
import { loadAttempt, saveAttempt } from './attempt-storage.ts';
import type { ChallengeEntry } from './catalogue.ts';
import { NAMESPACE } from './messages.ts';
import { refereeOf } from './referee.ts';
import { type Game, useChallenge } from './store.ts';

const TEXTS = import.meta.glob<string>('../../../../scenarios/challenges/*/scenario.yaml', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const DOCUMENTS = import.meta.glob<ScenarioDocument>('../../../../scenarios/challenges/*/scenario.yaml', {
  eager: true,
  query: '?checked',
  import: 'default',
});

/** What to do when the reader leaves the challenge that is open. */
let leavings: (() => void)[] = [];
/** The solution is on its way onto the stage. */
let isBorrowing = false;

// This runs before the next page takes over the sandbox and the player.
usePage.subscribe(closeChallenge);

export function closeChallenge(): void {
  if (!useChallenge.getState().game) return;
  stopRuns();
  for (const leave of leavings.splice(0)) leave();
  useReferee.setState({ referee: null });
  useSandbox.setState(useSandbox.getInitialState());
  useChoices.setState(useChoices.getInitialState(), true);
  useChallenge.setState(useChallenge.getInitialState());
}

/** Lends the sandbox to a challenge. The sandbox's own saving is off meanwhile, so the reader's work there is safe. */
export async function openChallenge(challenge: ChallengeEntry): Promise<void> {
  closeChallenge();
  const file = `../../../../scenarios/challenges/${challenge.folder}/scenario.yaml`;
  const game = { challenge, startText: `${TEXTS[file]}`, start: (DOCUMENTS[file] as ScenarioDocument).base };
  const isLeft = (): boolean => useChallenge.getState().game !== game;
  useChallenge.setState({ game });
  useReferee.setState({ referee: refereeOf(game) });
  useSelection.setState({ panel: 'tools', view: 'stage' });
  useChoices.setState({ forMs: challenge.allow.longestFaultMs ?? 0, host: undefined, peer: undefined });

  const saved = loadAttempt(challenge.number);
  const isRead = typeof saved === 'object' && 'text' in saved;
  const isRestored = isRead && (await open(saved.text, { atMs: saved.atMs, selection: null }));
  if (isLeft() || !(isRestored || (await startAgain(game))) || isLeft()) return;
  if (isRestored) useChallenge.setState({ hints: saved.hints, borrowedText: saved.isBorrowed ? saved.text : null });
  else if (isRead || saved === 'unreadable') reportTrouble(() => t('not-restored', { ns: NAMESPACE }));
  else if (saved !== 'none') reportTrouble(() => t('newer', { ns: NAMESPACE, ...saved }));
  leavings = [...keepJudging(game), ...keepSaving(game)];
}

export function startAgain({ startText }: Game): Promise<boolean> {
  return open(startText, { atMs: 0, selection: null });
}

export async function playSolution({ challenge, startText, start }: Game): Promise<void> {
  isBorrowing = true;
  await open(startText, { edits: editsFor(challenge.solution, start), atMs: 0, selection: null });
  isBorrowing = false;
}

function keepJudging({ challenge, start }: Game): (() => void)[] {
  const judgeRun = (): void => {
    const { scenario, text } = useSandbox.getState();
    const { recording } = usePlayer.getState();
    if (!scenario || !recording || recording.readyMs < recording.durationMs) return;
    const verdict = judge(challenge, start, scenario, recording.result);
    const isBorrowed = (isBorrowing && verdict.won) || text === useChallenge.getState().borrowedText;
    useChallenge.setState(isBorrowed ? { verdict, borrowedText: text } : { verdict, borrowedText: null });
    if (verdict.won && !isBorrowed) markSolved(challenge.number, verdict.moves.length);
  };
  judgeRun();
  return [
    useSandbox.subscribe((now, before) => now.scenario !== before.scenario && judgeRun()),
    // A new run is loaded just before its scenario is. Only the rest of a long run comes after.
    usePlayer.subscribe((now, before) => now.recording !== before.recording && queueMicrotask(judgeRun)),
  ];
}

function keepSaving({ challenge }: Game): (() => void)[] {
  let hasWarned = false;
  const save = (): void => {
    const { text, scenario } = useSandbox.getState();
    const { hints, borrowedText } = useChallenge.getState();
    const attempt = { text, atMs: usePlayer.getState().timeMs, hints, isBorrowed: text === borrowedText };
    const outcome = scenario && saveAttempt(challenge.number, attempt);
    if (!outcome || outcome === 'saved' || hasWarned) return;
    hasWarned = true;
    reportTrouble(() =>
      outcome === 'refused' ? t('not-saved', { ns: NAMESPACE }) : t('newer', { ns: NAMESPACE, ...outcome }),
    );
  };
  addEventListener('pagehide', save);
  return [useChallenge.subscribe(save), () => removeEventListener('pagehide', save), save];
}
