import type { SdsHistory } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { grouped, isDoubled } from './sizes.ts';

const GROWTHS_LISTED = 3;

/** `len` within `alloc` after each write, and the sums of the latest reallocations. */
export function Growth({ history, t }: { history: SdsHistory; t: TFunction }): ReactNode {
  const { sizes, lengthenings, reallocations } = history;
  const most = Math.max(1, ...sizes.map(({ alloc }) => alloc));
  const growths = sizes.flatMap(({ growth, alloc }) => (growth ? { ...growth, alloc } : [])).slice(-GROWTHS_LISTED);
  return (
    <div className="sds-card sds-history">
      <p className="sds-card-title">
        {t('growth.title')}{' '}
        <span className="sds-tally muted">{t('growth.tally', { lengthenings, reallocations })}</span>
      </p>
      <div className="sds-growth">
        <div className="sds-chart">
          <span className="mono muted">{grouped(most)} B</span>
          <ol aria-label={t('growth.title')}>
            {sizes.map(({ length, alloc, growth }, place) => {
              const label = `len ${grouped(length)}, alloc ${grouped(alloc)}`;
              return (
                <li key={place} title={label} aria-label={label} data-grown={growth !== undefined}>
                  <span data-part="free" style={{ height: `${(100 * alloc) / most}%` }} />
                  <span data-part="content" style={{ height: `${(100 * length) / most}%` }} />
                </li>
              );
            })}
          </ol>
        </div>
        {growths.length > 0 && (
          <table className="sds-growths">
            <thead>
              <tr>
                {['needed', 'rule', 'wanted', 'alloc'].map((column) => (
                  <th key={column}>{t(`growth.${column}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody className="mono">
              {growths.map((growth) => (
                <tr key={growth.needed}>
                  <td>{grouped(growth.needed)}</td>
                  <td>{isDoubled(growth) ? '× 2' : '+ 1 MB'}</td>
                  <td>{grouped(growth.wanted)}</td>
                  <td>{grouped(growth.alloc)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </div>
  );
}
