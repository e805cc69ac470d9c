import type { SdsHistory } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { TableHead } from '../../shell/TableHead.tsx';
import { formatCount } from '../../wording/format.ts';
import { isDoubled } from './sizes.ts';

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
          <span className="mono muted">{formatCount(most)} B</span>
          <ol aria-label={t('growth.title')}>
            {sizes.map(({ length, alloc, growth }, place) => {
              const label = `len ${formatCount(length)}, alloc ${formatCount(alloc)}`;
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
            <TableHead columns={['needed', 'rule', 'wanted', 'alloc'].map((column) => t(`growth.${column}`))} />
            <tbody className="mono">
              {growths.map((growth) => (
                <tr key={growth.needed}>
                  <td>{formatCount(growth.needed)}</td>
                  <td>{isDoubled(growth) ? '× 2' : '+ 1 MB'}</td>
                  <td>{formatCount(growth.wanted)}</td>
                  <td>{formatCount(growth.alloc)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </div>
  );
}
