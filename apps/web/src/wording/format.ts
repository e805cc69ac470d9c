import type { KeyView, SlotRun } from '@slotscope/sim-core/view';
import { t } from 'i18next';

/** A length of time to three figures: `30 s`, `10.2 s`, `3.85 ms`. */
export function formatDuration(ms: number): string {
  const rounded = (value: number): number => Number(value.toPrecision(3));
  return Math.abs(ms) < 999.5 ? t('unit.ms', { value: rounded(ms) }) : t('unit.s', { value: rounded(ms / 1000) });
}

/** A moment of the run, to the millisecond. */
export function formatMoment(ms: number): string {
  return `${(ms / 1000).toFixed(3)} s`;
}

export function formatTtl({ expiresAt }: Pick<KeyView, 'expiresAt'>, nowMs: number): string {
  return expiresAt === null ? '' : `${(Math.max(0, expiresAt - nowMs) / 1000).toFixed(1)}s`;
}

/** `10,000`, in either language. */
export function formatCount(count: number | bigint): string {
  return count.toLocaleString('en');
}

export function formatRuns(runs: readonly SlotRun[]): string {
  return runs.map(({ first, last }) => (first === last ? first : `${first}–${last}`)).join(', ');
}

export function formatHex(value: number, digits = 4): string {
  return `0x${value.toString(16).toUpperCase().padStart(digits, '0')}`;
}

/** `app1` reads as "App 1". Any other name is the scenario's own, and stays as it is. */
export function hostName(name: string): string {
  const number = /^app(\d+)$/.exec(name)?.[1];
  return number === undefined ? name : t('app.name', { number });
}

export function formatSkew(byMs: number): string {
  return `${byMs < 0 ? '−' : '+'}${formatDuration(Math.abs(byMs))}`;
}

export function cutShort(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
