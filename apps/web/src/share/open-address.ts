import type { Work } from '@slotscope/sim-core/share';
import { t } from 'i18next';
import { useDraft } from '../editor/draft.ts';
import { joinLines, type Words } from '../i18n/words.ts';
import { TOOLS, useSelection } from '../player/selection.ts';
import { open } from '../sandbox/changes.ts';
import { stopRuns } from '../sandbox/rerun.ts';
import { STARTER } from '../sandbox/starter.ts';
import { reportTrouble, useSandbox } from '../sandbox/store.ts';
import { playedFinds } from '../search/played.ts';
import { usePage } from '../shell/page.ts';
import { loadWork, startSaving, stopSaving } from './autosave.ts';
import { openMoment } from './moment.ts';

/** Resolves to whether it opened what the address names. */
type Opener = () => Promise<boolean>;

/** Aborted when the reader goes elsewhere, so that an opening that was cut short does not try its next resort. */
let visit = new AbortController();

function endVisit(): void {
  visit.abort();
  visit = new AbortController();
  stopRuns();
}

/** What the saved work leaves out, for a reader who comes back from another page. */
let left: { text: string; seenMs: number; panel: ReturnType<typeof useSelection.getState>['panel'] } | undefined;

// The next page takes over the player, so the sandbox is put away whole.
usePage.subscribe((_, page) => {
  const { text, seenMs, scenario } = useSandbox.getState();
  if (page === 'sandbox' && scenario) left = { text, seenMs, panel: useSelection.getState().panel };
  endVisit();
  stopSaving();
  useSandbox.setState(useSandbox.getInitialState());
});

export async function openAddress(hash: string): Promise<void> {
  const page = usePage.getState();
  if (page === 'lesson') return;
  endVisit();
  const opener = openerOf(hash);
  if (page === 'embed') return void (await opener?.());
  // From here on a reload shows the reader's work, whatever they go on to change.
  history.replaceState(null, '', '#/sandbox');
  if (useSandbox.getState().scenario) await opener?.();
  else await enterSandbox(opener, visit.signal);
}

function openerOf(hash: string): Opener | undefined {
  if (!/^#\/?sandbox/.test(hash)) return async () => (await import('./open-link.ts')).openLink(hash);
  const query = new URLSearchParams(hash.split('?')[1]);
  return query.has('from') ? async () => (await import('./open-bundled.ts')).openBundled(query) : undefined;
}

/** Shows the first of these that runs: what the address names, the saved work, the starter. */
async function enterSandbox(opener: Opener | undefined, signal: AbortSignal): Promise<void> {
  const work = loadWork();
  const notes: (Words | null)[] = [];
  const hasOpened = async (attempt: Opener | undefined): Promise<boolean> => {
    if (!attempt || signal.aborted) return false;
    const isOpen = await attempt();
    notes.push(useSandbox.getState().trouble);
    return isOpen;
  };
  useSelection.setState({ panel: 'tools' });
  if (work) restoreSurroundings(work);
  if (await hasOpened(opener)) {
    const isFind = playedFinds.has(useSandbox.getState().text);
    if (isFind) useSelection.setState({ panel: 'inspector', tool: 'steps' });
    // One find takes the place of the last, or a row of them would push the reader's work out of the history.
    if (work && !(isFind && playedFinds.has(work.text))) keepForUndo(work.text);
  } else if (!(await hasOpened(work && (() => restoreRun(work))))) {
    if (work && !signal.aborted) notes.splice(-1, 1, setAside(work.text));
    await hasOpened(() => open(STARTER, { atMs: 0, selection: null }));
  }
  if (signal.aborted || !useSandbox.getState().scenario) return;
  useSandbox.setState({ trouble: joinLines(notes) });
  startSaving();
}

function restoreSurroundings({ earlier, undone, branches, draft, tool }: Work): void {
  useSandbox.setState({ earlier, undone, branches });
  useSelection.setState({ tool: TOOLS.find((known) => known === tool) ?? 'act' });
  useDraft.setState({ draft });
}

async function restoreRun(work: Work): Promise<boolean> {
  const arrival = await openMoment(work);
  if (arrival === 'selection-dropped') reportTrouble(() => t('share.selection-dropped'));
  if (arrival === 'same-run' && left?.text === work.text) {
    useSandbox.setState({ seenMs: left.seenMs });
    useSelection.setState({ panel: left.panel });
  }
  return arrival !== 'failed';
}

function keepForUndo(saved: string): void {
  useSandbox.setState(({ text, earlier }) => (text === saved ? {} : { earlier: [...earlier, saved], undone: [] }));
}

/** Puts a saved scenario that did not run where it can be mended, and returns the words that say so. */
function setAside(text: string): Words {
  const { draft } = useDraft.getState();
  if (draft) keepForUndo(text);
  else useDraft.setState({ draft: { text, base: STARTER } });
  return () => t(draft ? 'share.set-aside.undo' : 'share.set-aside.editor');
}
