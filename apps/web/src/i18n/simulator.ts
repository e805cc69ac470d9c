import type { Phrase, ScenarioProblem } from '@slotscope/sim-core';
import i18next from 'i18next';

let inChinese: ((phrase: Phrase) => string) | undefined;
let loading: Promise<void> | undefined;

/** A trace and a result hold only English, so each run says on the side which phrase each text came from. */
const phrases = new Map<string, Phrase>();

/** Fetches the Chinese if the page is in it, and draws the page again. Should that fail, English is better than nothing. */
export async function loadPhrases(): Promise<void> {
  if (i18next.language !== 'zh') return;
  loading ??= import('@slotscope/sim-core/chinese').then((chinese) => {
    ({ inChinese } = chinese);
    i18next.emit('languageChanged', i18next.language);
  });
  await Promise.allSettled([loading]);
}

export function rememberPhrase(phrase: Phrase): void {
  phrases.set(phrase.english, phrase);
}

/** A verdict, or the reason why a step failed, in the page's language. */
export function wordOutcome(english: string, phrase = phrases.get(english)): string {
  if (i18next.language !== 'zh' || !phrase) return english;
  if (!loading) void loadPhrases();
  return inChinese?.(phrase) ?? english;
}

export function wordProblem({ line, column, message, phrase }: ScenarioProblem): Omit<ScenarioProblem, 'phrase'> {
  return { line, column, message: wordOutcome(message, phrase) };
}
