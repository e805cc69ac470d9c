import { max, mean } from 'd3-array';
import type { ReactNode } from 'react';
import { formatCount } from '../../wording/format.ts';
import { micros } from './format.ts';
import type { LoopProps } from './moves.ts';

const COLUMNS = ['mode', 'each', 'mean', 'worst', 'calls', 'scanned', 'busy'] as const;

export function Comparison({ picture, stopsAhead, t }: LoopProps): ReactNode {
  // The tour asks how many descriptors epoll checks.
  const rows = picture.comparison.filter(({ mode }) => mode !== 'epoll' || !stopsAhead.includes('epoll'));
  const longestNs = max(rows.flatMap(({ latenciesNs }) => latenciesNs)) ?? 1;
  const time = (ns: number | undefined): string => (ns === undefined ? '–' : micros(ns));
  return (
    <table className="loop-comparison">
      <caption className="eyebrow">{t('comparison.title')}</caption>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col" data-column={column}>
              {t(`comparison.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ mode, outcome, latenciesNs, calls, scanned, busyNs, endNs }) => (
          <tr key={mode} data-mode={mode} aria-current={mode === picture.mode}>
            <th scope="row">{t(`modes.${mode}`)}</th>
            {outcome === 'served' ? (
              <>
                <td data-column="each">
                  <Bars heights={latenciesNs.map((ns) => ns / longestNs)} />
                </td>
                <td data-column="mean">{time(mean(latenciesNs))}</td>
                <td data-column="worst">{time(max(latenciesNs))}</td>
                <td data-column="calls">{formatCount(calls)}</td>
                <td data-column="scanned">{formatCount(scanned)}</td>
                <td data-column="busy">{Math.round((100 * busyNs) / (endNs || 1))}%</td>
              </>
            ) : (
              <td colSpan={COLUMNS.length - 1} className="broken">
                {t(`comparison.${outcome}`, { limit: picture.assumptions.fdSetSize })}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bars({ heights }: { heights: number[] }): ReactNode {
  const bars = heights.map((height, index) => `M${index + 0.5} 1v${-Math.max(0.06, height)}`);
  return (
    <svg viewBox={`0 0 ${Math.max(12, heights.length)} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={bars.join('')} />
    </svg>
  );
}
