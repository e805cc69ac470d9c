import i18next, { t } from 'i18next';
import { hostName } from './format.ts';

const MOST_NAMES = 5;

/** "A, C and D". A majority of a large cluster is cut short. */
export function listNames(names: readonly string[]): string {
  const shown = names.toSorted().map(hostName);
  if (shown.length > MOST_NAMES + 1)
    shown.splice(MOST_NAMES, Infinity, t('why.others', { count: names.length - MOST_NAMES }));
  return i18next.language === 'zh' ? shown.join('、') : new Intl.ListFormat('en-GB').format(shown);
}

/** Puts N2 before N10, and Z before AA. */
export function inNameOrder(names: Iterable<string>): string[] {
  return [...names].sort((a, b) => a.length - b.length || a.localeCompare(b));
}
