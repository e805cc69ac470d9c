import type { LessonFile } from '@slotscope/sim-core/lesson';
import { encodeLessonLink, FormatError, LIMITS, LINK_LIMITS } from '@slotscope/sim-core/share';
import { t } from 'i18next';
import { WordedError, type Words } from '../../i18n/words.ts';
import { runJob } from '../../simulation/workers.ts';
import { NAMESPACE } from './messages.ts';
import { explain, withFigures } from './read.ts';

/** Plays the lesson and each twist unseen, then goes to its link. Resolves to what is wrong with it, if anything is. */
export async function openLessonFiles(chosen: readonly File[], signal: AbortSignal): Promise<Words | undefined> {
  try {
    if (chosen.reduce((bytes, { size }) => bytes + size, 0) > LIMITS.fileBytes) throw new FormatError('oversized');
    const own = withFigures(await Promise.all(chosen.map(readFile)));
    const fragment = encodeLessonLink(own.files);
    const { twists } = await runJob('read-lesson', own, { signal });
    for (const twist of [undefined, ...twists.map(({ id }) => id)]) await runJob('lesson', { own, twist }, { signal });
    location.hash = fragment;
    return undefined;
  } catch (error) {
    if (!(error instanceof FormatError)) return explain(error);
    return () => t(`${NAMESPACE}:too-large`, { characters: LINK_LIMITS.characters.toLocaleString('en') });
  }
}

async function readFile(file: File): Promise<LessonFile> {
  const { name } = file;
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()) };
  } catch (error) {
    const reason = error instanceof DOMException ? 'unreadable' : 'not-text';
    throw new WordedError(() => t(`${NAMESPACE}:${reason}`, { file: name }));
  }
}
