import type { LessonFile, Mistake } from '@slotscope/sim-core/lesson';
import { decodeLessonLink, FormatError } from '@slotscope/sim-core/share';
import { t } from 'i18next';
import { FIGURES } from '../../figures/registry.ts';
import { loadMessages } from '../../i18n/index.ts';
import { loadPhrases, wordOutcome } from '../../i18n/simulator.ts';
import type { Words } from '../../i18n/words.ts';
import { describeRefusal } from '../../share/refusal.ts';
import type { OwnLesson } from '../../simulation/protocol.ts';
import { runJob } from '../../simulation/workers.ts';
import type { LessonEntry } from '../catalogue.ts';
import { MESSAGES, NAMESPACE } from './messages.ts';

export const withFigures = (files: readonly LessonFile[]): OwnLesson => ({
  files,
  figures: ['crc16', ...FIGURES.keys()],
});

/** The lesson that a link holds, with its words loaded. What it rejects with, `explain` words. */
export async function readLinkedLesson(
  fragment: string,
  signal?: AbortSignal,
): Promise<{ entry: LessonEntry; own: OwnLesson; scenario: string }> {
  const { files, path, checksum } = decodeLessonLink(fragment);
  const own = withFigures(files);
  const { twists, words, scenario } = await runJob('read-lesson', own, { signal });
  const entry: LessonEntry = { shelf: 'own', folder: `own-${checksum}`, path, number: 0, part: '', twists };
  await loadMessages(entry.folder, {
    en: async () => ({ default: words.en }),
    zh: async () => ({ default: words.zh }),
  });
  return { entry, own, scenario };
}

/** Why a teacher's lesson did not open: a line for each mistake. */
export async function explain(error: unknown): Promise<Words> {
  if (error instanceof FormatError) return describeRefusal('link', error);
  const { cause: mistakes } = error as Error & { cause?: Mistake[] };
  if (!Array.isArray(mistakes)) return () => (error as Error).message;
  await Promise.all([loadMessages(NAMESPACE, MESSAGES), loadPhrases()]);
  return () => mistakes.map(describeMistake).join('\n');
}

function describeMistake({ file, line, message, phrase }: Mistake): string {
  return `${file}${t(`${NAMESPACE}:at-line`, { line })}${wordOutcome(message, phrase)}`;
}
