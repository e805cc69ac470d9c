import { FormatError, isTrace, LIMITS, readTrace, type SavedTrace, writeTrace } from '@slotscope/sim-core/share';
import { t } from 'i18next';
import type { Words } from '../i18n/words.ts';
import { load, usePlayer } from '../player/store.ts';
import { open } from '../sandbox/changes.ts';
import { reportTrouble, useSandbox } from '../sandbox/store.ts';
import { download } from '../shell/download.ts';
import { Recorder, type Recording } from '../simulation/recording.ts';
import { describeRefusal } from './refusal.ts';

const LONGEST_FILE_STEM = 60;
const FROM_THE_START = { atMs: 0, selection: null };

/** Opens a scenario or a trace, whatever its name. If it cannot, it says why and changes nothing. */
export async function importFile(file: File): Promise<void> {
  let reason: Words | undefined;
  try {
    reason = await ((await isTrace(file)) ? importTrace(file) : importScenario(file));
  } catch (error) {
    // A folder, or a file that has gone since it was chosen.
    reason = error instanceof DOMException ? () => t('share.file.unreadable') : describeRefusal('trace', error);
  }
  if (reason) reportTrouble(() => t('share.file.refused', { name: file.name, reason: reason() }));
}

/** Resolves to the reason, if it is refused. */
async function importScenario(file: File): Promise<Words | undefined> {
  if (file.size > LIMITS.fileBytes) return () => t('share.file.oversized', { megabytes: LIMITS.fileBytes / 1e6 });
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return () => t('share.file.not-text');
  }
  if (text.trim() === '') return () => t('share.file.empty');
  return openText(text);
}

async function openText(text: string): Promise<Words | undefined> {
  return (await open(text, FROM_THE_START)) ? undefined : (useSandbox.getState().trouble ?? undefined);
}

async function importTrace(file: File): Promise<Words | undefined> {
  const trace = await readTrace(file);
  const saved = indexSaved(trace);
  const reason = await openText(trace.text);
  if (reason || usePlayer.getState().recording?.result.hash === trace.result.hash) return reason;
  load(saved, [], 0);
  reportTrouble(() => t('share.saved-events'));
  return undefined;
}

/** Done before anything is opened, since it is what finds events that make no sense. */
function indexSaved({ events, result }: SavedTrace): Recording {
  try {
    const recorder = new Recorder();
    recorder.addSaved(events);
    return recorder.finish(result);
  } catch {
    throw new FormatError('damaged');
  }
}

function fileStem(): string {
  const words = useSandbox
    .getState()
    .scenario?.title.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return [...(words?.join('-') ?? 'scenario')].slice(0, LONGEST_FILE_STEM).join('');
}

export function exportScenario(): void {
  download(`${fileStem()}.yaml`, new Blob([useSandbox.getState().text], { type: 'application/yaml' }));
}

export async function exportTrace(): Promise<void> {
  const { recording } = usePlayer.getState();
  if (!recording) return;
  const trace = { text: useSandbox.getState().text, result: recording.result, events: recording.history.events };
  try {
    download(`${fileStem()}.trace.jsonl.gz`, new Blob([await writeTrace(trace)], { type: 'application/gzip' }));
  } catch (error) {
    reportTrouble(describeRefusal('new-trace', error));
  }
}
