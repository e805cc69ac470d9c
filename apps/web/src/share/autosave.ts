import type { Versions, Work } from '@slotscope/sim-core/share';
import { t } from 'i18next';
import { useDraft } from '../editor/draft.ts';
import { joinLines } from '../i18n/words.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { useSandbox } from '../sandbox/store.ts';
import { presentMoment } from './moment.ts';
import { type StorageTrouble, WorkStorage } from './work-storage.ts';

const SAVE_AFTER_MS = 400;

const told = new Set<StorageTrouble>();
const untold = new Map<StorageTrouble, Versions | undefined>();
const storage = new WorkStorage((trouble, versions) => told.has(trouble) || untold.set(trouble, versions));
let pendingSave: number | undefined;
let unsubscribers: (() => void)[] = [];

export function loadWork(): Work | undefined {
  return storage.load();
}

/** Saves the sandbox now and after every change, until `stopSaving`. */
export function startSaving(): void {
  unsubscribers = [
    ...[useSandbox, useSelection, useDraft].map((store) => store.subscribe(saveSoon)),
    // Playback changes the moment on every frame. That is saved at the next pause, or when the page is left.
    usePlayer.subscribe(({ playing }) => playing || saveSoon()),
  ];
  save();
}

export function stopSaving(): void {
  savePending();
  for (const unsubscribe of unsubscribers.splice(0)) unsubscribe();
}

function saveSoon(): void {
  pendingSave ??= setTimeout(save, SAVE_AFTER_MS);
}

function savePending(): void {
  const isPlaying = unsubscribers.length > 0 && usePlayer.getState().playing;
  if (pendingSave !== undefined || isPlaying) save();
}

function save(): void {
  clearTimeout(pendingSave);
  pendingSave = undefined;
  const { earlier, undone, branches, trouble } = useSandbox.getState();
  const { tool } = useSelection.getState();
  storage.save({ ...presentMoment(), tool, earlier, undone, branches, ...useDraft.getState() });
  if (untold.size === 0) return;
  const lines = [...untold].map(
    ([news, versions]) =>
      () =>
        t(`share.storage.${news}`, { ...versions }),
  );
  for (const news of untold.keys()) told.add(news);
  untold.clear();
  useSandbox.setState({ trouble: joinLines([trouble, ...lines]) });
}

addEventListener('pagehide', savePending);
document.addEventListener('visibilitychange', savePending);
