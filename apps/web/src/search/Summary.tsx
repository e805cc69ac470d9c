import { FAULT_KINDS } from '@slotscope/sim-core/limits';
import type { Survey } from '@slotscope/sim-core/search';
import type { ReactElement } from 'react';
import type { Outcome } from '../simulation/search-jobs.ts';
import { formatDuration } from '../wording/format.ts';
import { useSearchMessages } from './messages.ts';
import { useSearch } from './store.ts';

interface SummaryProps {
  outcomes: readonly Outcome[];
  finds: number;
  survey?: Survey;
}

/** What was found, or else what was tried. */
export function Summary({ outcomes, finds, survey }: SummaryProps): ReactElement {
  const t = useSearchMessages();
  const isSearching = useSearch(({ doing }) => doing === 'searching');
  const failures = outcomes.filter(({ error }) => error).length;
  const count = outcomes.length - failures;
  const fired = outcomes.flatMap(({ faults, firedAtMs }) => faults.filter((_, index) => firedAtMs[index] !== null));
  const tally = FAULT_KINDS.flatMap((kind) => {
    const times = fired.filter(({ action }) => action === kind).length;
    return times > 0 ? `${t(`fault.${kind}`)} ${times}` : [];
  });
  const state = finds > 0 ? 'found' : isSearching ? 'looking' : outcomes.length > 0 ? 'none' : 'waiting';
  const tried = {
    count: fired.length,
    time: formatDuration(survey?.scenario.durationMs ?? 0),
    most: survey?.limits.max,
    tally: tally.join(t('comma')),
  };
  return (
    <div className="search-summary" role="status" aria-busy={isSearching}>
      <h2 className={finds > 0 ? 'broken' : undefined}>{t(`summary.${state}`, { finds, count })}</h2>
      <p className="muted">
        {state === 'none'
          ? t(fired.length > 0 ? 'summary.tried' : 'summary.no-fault', tried)
          : t(finds > 0 ? 'summary.click' : 'summary.squares')}{' '}
        {failures > 0 && t('summary.failures', { count: failures })}
      </p>
    </div>
  );
}
