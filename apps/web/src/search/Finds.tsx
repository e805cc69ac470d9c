import { type ReactElement, useMemo } from 'react';
import { type Choices, PLEDGES, type Pledge, SETUPS, type Setup } from './choices.ts';
import { choose, Form } from './Form.tsx';
import { useSearchMessages } from './messages.ts';
import { play } from './replay.ts';
import { runSeeds } from './run-seeds.ts';
import { SeedGrid } from './SeedGrid.tsx';
import { SeedPanel } from './SeedPanel.tsx';
import { Summary } from './Summary.tsx';
import { subjectOf } from './setups.ts';
import { breaks, gridKey, pick, seedsUpTo, useSearch } from './store.ts';
import { stopShrinking } from './work.ts';

export function Finds({ choices }: { choices: Choices }): ReactElement {
  const t = useSearchMessages();
  const { setup, promise, faults, seeds } = choices;
  const subject = useMemo(() => subjectOf(setup, faults), [setup, faults]);
  const series = useSearch((search) => search.series[subject.key]);
  const picked = useSearch((search) => search.picked[gridKey(subject, promise)]);
  const outcomes = seedsUpTo(seeds).flatMap((seed) => series?.outcomes[seed] ?? []);
  const finds = outcomes.filter((outcome) => breaks(outcome, promise)).map(({ seed }) => seed);
  const unaided = series && breaks(series.baseline, promise) ? series.baseline : undefined;
  const seed = picked !== undefined && picked <= seeds ? picked : finds[0];
  const shown = unaided ?? (seed === undefined ? undefined : series?.outcomes[seed]);

  function show(next: number): void {
    if (next !== seed) stopShrinking();
    pick(subject, promise, next);
  }

  function open(next: number): void {
    const outcome = series?.outcomes[next];
    show(next);
    if (outcome && breaks(outcome, promise)) void play({ subject, promise, outcome });
  }

  return (
    <>
      <Form choices={choices} done={outcomes.length} onStart={() => runSeeds([subject], seeds, promise)}>
        <Question choices={choices} />
      </Form>
      <div className="search-results">
        {unaided ? (
          <p className="course-note" role="status">
            {t('unaided')}
          </p>
        ) : (
          <div>
            <Summary outcomes={outcomes} finds={finds.length} survey={series?.survey} />
            <SeedGrid
              seeds={seeds}
              outcomes={series?.outcomes}
              promise={promise}
              current={seed}
              onShow={show}
              onOpen={open}
            />
          </div>
        )}
        {shown && (
          <SeedPanel chosen={{ subject, promise, outcome: shown }} finds={unaided ? [] : finds} onShow={show} />
        )}
      </div>
    </>
  );
}

function Question({ choices }: { choices: Choices }): ReactElement {
  const t = useSearchMessages();
  const { setup, promise } = choices;
  const context = setup === 'own' ? 'own' : undefined;
  return (
    <div className="search-question">
      <div>
        <label className="eyebrow" htmlFor="search-setup">
          {t('setup-label')}
        </label>
        <select
          id="search-setup"
          className="field"
          value={setup}
          onChange={({ target }) => choose({ ...choices, setup: target.value as Setup })}
        >
          {SETUPS.map((each) => (
            <option key={each} value={each}>
              {t(`setup.${each}.name`)} · {t(`setup.${each}.on`)}
            </option>
          ))}
        </select>
        <p className="muted">
          {t(`setup.${setup}.about`)} {setup === 'own' ? <a href="#/sandbox">{t('to-sandbox')}</a> : t('workload')}
        </p>
      </div>
      <div>
        <label className="eyebrow" htmlFor="search-promise">
          {t('promise-label')}
        </label>
        <select
          id="search-promise"
          className="field"
          value={promise}
          onChange={({ target }) => {
            stopShrinking();
            choose({ ...choices, promise: target.value as Pledge });
          }}
        >
          {PLEDGES.map((each) => (
            <option key={each} value={each}>
              {t(`promise.${each}.name`, { context })}
            </option>
          ))}
        </select>
        <p className="muted">{t(`promise.${promise}.about`, { context })}</p>
      </div>
    </div>
  );
}
