import { group } from 'd3-array';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { seek } from '../player/store.ts';
import type { Recording } from '../simulation/recording.ts';
import { checkWords } from '../wording/check.ts';
import { listNames } from '../wording/names.ts';

/** How a whole run turns out. Each broken check goes to the moment at which it first broke. */
export function Verdict({ name, recording: { result } }: { name: string; recording: Recording }): ReactElement {
  const { t } = useTranslation();
  const broken = group(
    result.violations.toSorted((a, b) => a.at - b.at),
    ({ check }) => check,
  );
  const holders = [...new Set(result.holds.map(({ app }) => app))];
  return (
    <section className="compare-verdict" aria-label={name}>
      <b>{name}</b>
      <span className="mono muted" title={t('header.hash-hint')}>
        {result.hash}
      </span>
      <p>
        {[...broken].map(([check, [first]]) => (
          <button key={check} type="button" className="broken" onClick={() => seek(first?.at ?? 0)}>
            ✕ {checkWords(check, 'broken', result)}
          </button>
        ))}
        {holders.length > 0 && !broken.has('mutual-exclusion') && (
          <span className="good">✓ {checkWords('mutual-exclusion', 'holds', result)}</span>
        )}
        {holders.length === 0 && broken.size === 0 && <span className="good">✓ {t('compare.all-hold')}</span>}
        {holders.length > 0 && <span className="muted">{t('compare.holders', { apps: listNames(holders) })}</span>}
      </p>
    </section>
  );
}
