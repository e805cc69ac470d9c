import { t } from 'i18next';
import type { Violation } from '../wording/violation.ts';
import type { Bar, Lane, Mark } from './lanes.ts';

/** The times when it was one of two holders, or of two masters. */
export function rivalries(host: string, violations: readonly Violation[], overlap: string): Bar[] {
  return violations.flatMap((violation) => {
    if (violation.check === 'mutual-exclusion' && violation.apps.includes(host)) {
      return violationBar(violation.at, violation.to, overlap);
    }
    return violation.check === 'two-masters' && violation.nodes.includes(host)
      ? violationBar(violation.at, violation.to, t('timeline.two-masters'))
      : [];
  });
}

/** From the first write that was to be lost, to the moment at which it was. Losses that overlap are one bar. */
export function lossLane(violations: readonly Violation[]): Lane {
  const losses: { fromMs: number; toMs: number; count: number; keys: Set<string> }[] = [];
  const lost = violations.filter((violation) => violation.check === 'lost-write');
  for (const { writtenAt, at, writes, key } of lost.sort((a, b) => a.writtenAt - b.writtenAt)) {
    const last = losses.at(-1);
    if (last && writtenAt <= last.toMs) {
      last.toMs = Math.max(last.toMs, at);
      last.count += writes;
      last.keys.add(key);
    } else losses.push({ fromMs: writtenAt, toMs: at, count: writes, keys: new Set([key]) });
  }
  const bars = losses.map(({ fromMs, toMs, count, keys }) => {
    const [key] = keys;
    const text = t(keys.size > 1 ? 'timeline.lost-keys' : 'timeline.lost', { count, key, keys: keys.size });
    return { ...violationBar(fromMs, toMs, text), short: t('timeline.lost-count', { count }) };
  });
  return { id: 'lost', name: t('timeline.lost-writes'), bars, marks: [] };
}

export function fencingLane(violations: readonly Violation[]): Lane {
  const marks = violations.flatMap((violation): Mark[] => {
    if (violation.check !== 'fencing-order') return [];
    const { event: id, at: atMs, token, earlierToken } = violation;
    return [{ id, atMs, text: t('timeline.stale-token', { token, earlierToken }), tone: 'broken' }];
  });
  return { id: 'fencing', name: t('timeline.fencing'), bars: [], marks };
}

function violationBar(fromMs: number, toMs: number, text: string): Bar {
  return { kind: 'violation', fromMs, toMs, text };
}
