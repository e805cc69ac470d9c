import type { RunResult } from '@slotscope/sim-core';
import { t } from 'i18next';
import type { Violation } from './violation.ts';

/** A check's verdict in a few words. Where readers or permits let several in, "one holder" would be wrong. */
export function checkWords(check: Violation['check'], verdict: 'holds' | 'broken', { holds }: RunResult): string {
  const isShared = holds.some(({ kind }) => kind === 'read' || kind === 'semaphore');
  return t(`check.${check}.${verdict}`, { context: isShared ? 'shared' : undefined });
}
