import { greatest, mean } from 'd3-array';
import { type ReactElement, useMemo } from 'react';
import type { Outcome } from '../simulation/search-jobs.ts';
import { type Choices, COMPARED, hrefOf, type Pledge } from './choices.ts';
import { Form } from './Form.tsx';
import { useSearchMessages } from './messages.ts';
import { runSeeds } from './run-seeds.ts';
import { type Subject, subjectOf } from './setups.ts';
import { breaks, pick, seedsUpTo, useSearch } from './store.ts';

const PROMISES = ['mutual-exclusion', 'expectations'] as const;
const TIMES = ['calm', 'mean', 'worst'] as const;
const RULES = ['work', 'faults', 'broke', 'unavailable', 'reading'] as const;

export function Comparison({ choices }: { choices: Choices }): ReactElement {
  const t = useSearchMessages();
  const { faults, seeds } = choices;
  const subjects = useMemo(() => COMPARED.map((setup) => subjectOf(setup, faults)), [faults]);
  const series = useSearch((search) => search.series);
  const outcomesOf = (seed: number): (Outcome | undefined)[] => subjects.map(({ key }) => series[key]?.outcomes[seed]);
  const done = seedsUpTo(seeds).filter((seed) => outcomesOf(seed).every(Boolean));
  // Every row counts the same seeds.
  const counted = done.filter((seed) => !outcomesOf(seed).some((outcome) => outcome?.error));
  return (
    <>
      <Form choices={choices} done={done.length} onStart={() => runSeeds(subjects, seeds)} />
      <table className="course-table search-table">
        <thead>
          <tr>
            <th rowSpan={2} scope="col">
              {t('setup-label')}
            </th>
            <th colSpan={PROMISES.length} scope="colgroup">
              {t('compare.broke', { count: counted.length })}
            </th>
            <th colSpan={TIMES.length} scope="colgroup">
              {t('compare.unavailable')}
            </th>
          </tr>
          <tr>
            {[...PROMISES, ...TIMES].map((column) => (
              <th key={column} scope="col">
                {t(`compare.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {subjects.map((subject) => (
            <Row
              key={subject.setup}
              choices={choices}
              subject={subject}
              baseline={series[subject.key]?.baseline}
              outcomes={counted.flatMap((seed) => series[subject.key]?.outcomes[seed] ?? [])}
            />
          ))}
        </tbody>
      </table>
      <p className="muted">
        {t('compare.zero')}{' '}
        {done.length > counted.length && t('summary.failures', { count: done.length - counted.length })}
      </p>
      <section>
        <h2>{t('compare.how')}</h2>
        <dl className="search-rules">
          {RULES.map((rule) => (
            <div key={rule}>
              <dt>{t(`compare.rule.${rule}.name`)}</dt>
              <dd>{t(`compare.rule.${rule}.text`)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}

interface RowProps {
  choices: Choices;
  subject: Subject;
  baseline?: Outcome;
  outcomes: readonly Outcome[];
}

function Row({ choices, subject, baseline, outcomes }: RowProps): ReactElement {
  const t = useSearchMessages();
  const { setup } = subject;
  const findsOf = (promise: Pledge): string => hrefOf({ ...choices, sheet: 'finds', setup, promise });
  const seconds = (ms?: number): string => (ms === undefined ? '–' : t('seconds', { value: (ms / 1000).toFixed(1) }));
  const worst = greatest(outcomes, ({ unavailableMs }) => unavailableMs);
  return (
    <tr data-testid={`compared-${setup}`}>
      <th scope="row">
        {t(`setup.${setup}.name`)} <small className="muted">{t(`setup.${setup}.on`)}</small>
      </th>
      {PROMISES.map((promise) => {
        const count = outcomes.filter((outcome) => breaks(outcome, promise)).length;
        return (
          <td key={promise} data-label={t(`compare.column.${promise}`)}>
            {outcomes.length === 0 ? (
              '–'
            ) : (
              <a className="search-count" href={findsOf(promise)} title={t('compare.to-finds')}>
                <strong className={count > 0 ? 'broken' : undefined}>{count}</strong>
                <span className="search-bar" aria-hidden="true">
                  <span style={{ width: `${(100 * count) / outcomes.length}%` }} />
                </span>
              </a>
            )}
          </td>
        );
      })}
      <td data-label={t('compare.short.calm')}>{seconds(baseline?.unavailableMs)}</td>
      <td data-label={t('compare.short.mean')}>{seconds(mean(outcomes, ({ unavailableMs }) => unavailableMs))}</td>
      <td data-label={t('compare.short.worst')}>
        {worst ? (
          <a
            href={findsOf(choices.promise)}
            title={t('compare.to-seed', { seed: worst.seed })}
            onClick={() => pick(subject, choices.promise, worst.seed)}
          >
            {seconds(worst.unavailableMs)}
          </a>
        ) : (
          '–'
        )}
      </td>
    </tr>
  );
}
