import { formatDuration } from '../wording/format.ts';

export function formatSkew(byMs: number): string {
  return `${byMs < 0 ? '−' : '+'}${formatDuration(Math.abs(byMs))}`;
}
