import { FAULT_KINDS } from '@slotscope/sim-core/limits';
import type { FaultKind } from '@slotscope/sim-core/search';
import type { ReactElement, ReactNode } from 'react';
import { type Choices, hrefOf, MOST_SEEDS } from './choices.ts';
import { useSearchMessages } from './messages.ts';
import { LANES } from './run-seeds.ts';
import { useSearch } from './store.ts';
import { stop } from './work.ts';

const SEED_COUNTS = [20, 50, 100, 200, 500, 1000, MOST_SEEDS];

/** A choice takes the place of the last in the history, so Back leaves the page. */
export function choose(choices: Choices): void {
  location.replace(hrefOf(choices));
}

interface FormProps {
  choices: Choices;
  /** How many of the chosen seeds have been run. */
  done: number;
  onStart(): void;
  children?: ReactNode;
}

export function Form({ choices, done, onStart, children }: FormProps): ReactElement {
  const t = useSearchMessages();
  const isSearching = useSearch(({ doing }) => doing === 'searching');
  const { faults, seeds } = choices;
  const isIdle = !isSearching && (faults.length === 0 || done === seeds);
  const toggle = (kind: FaultKind): void =>
    choose({ ...choices, faults: FAULT_KINDS.filter((each) => faults.includes(each) !== (each === kind)) });
  return (
    <div className="course-box search-form">
      {children}
      <fieldset>
        <legend className="eyebrow">{t('faults')}</legend>
        <div className="search-faults">
          {FAULT_KINDS.map((kind) => (
            <label key={kind}>
              <input type="checkbox" checked={faults.includes(kind)} onChange={() => toggle(kind)} />
              {t(`fault.${kind}`)}
            </label>
          ))}
        </div>
      </fieldset>
      <div className="search-go">
        {/* Never `disabled`, which would drop the focus when a search ends. */}
        <button
          type="button"
          className="button primary"
          aria-disabled={isIdle}
          onClick={isSearching ? stop : isIdle ? undefined : onStart}
        >
          {t(isSearching ? 'stop' : done === seeds ? 'finished' : done > 0 ? 'resume' : 'start')}
        </button>
        <select
          className="field"
          aria-label={t('seed-count')}
          value={seeds}
          onChange={({ target }) => choose({ ...choices, seeds: Number(target.value) })}
        >
          {[...new Set([...SEED_COUNTS, seeds])]
            .sort((a, b) => a - b)
            .map((count) => (
              <option key={count} value={count}>
                {t('seeds', { count })}
              </option>
            ))}
        </select>
        <progress max={seeds} value={done} aria-label={t('progress')} />
        <span className="muted" data-testid="search-progress">
          {faults.length === 0 ? t('no-faults') : t('done', { done, of: seeds })}
          {isSearching && ` · ${t('lanes', { count: LANES })}`}
        </span>
      </div>
    </div>
  );
}
