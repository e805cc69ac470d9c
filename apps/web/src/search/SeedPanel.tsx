import type { TFunction } from 'i18next';
import { type ReactElement, useEffect, useRef } from 'react';
import { wordOutcome } from '../i18n/simulator.ts';
import { formatMoment } from '../wording/format.ts';
import { describeStep } from '../wording/step.ts';
import { describeViolation } from '../wording/violation.ts';
import { useSearchMessages } from './messages.ts';
import { type Chosen, play, save } from './replay.ts';
import { stateOf } from './SeedGrid.tsx';
import { findKey, useSearch } from './store.ts';
import { stop } from './work.ts';

interface SeedPanelProps {
  chosen: Chosen;
  /** The seeds that broke the promise, in order. */
  finds: readonly number[];
  onShow(seed: number): void;
}

/** One seed's faults and what came of them. They dwindle as it is shrunk. */
export function SeedPanel({ chosen, finds, onShow }: SeedPanelProps): ReactElement {
  const t = useSearchMessages();
  const { subject, promise, outcome } = chosen;
  const { seed } = outcome;
  const shrinking = useSearch(({ shrunk }) => shrunk[findKey(subject, promise, seed)]);
  const isShrinking = useSearch(({ doing }) => doing === 'shrinking');
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isShrinking) panel.current?.scrollIntoView({ block: 'nearest' });
  }, [isShrinking]);

  const best = shrinking?.best ?? outcome;
  const state = stateOf(outcome, promise);
  const faults = best.faults
    .map((fault, index) => ({ id: `${index}`, atMs: best.firedAtMs[index] ?? Infinity, ...fault }))
    .sort((a, b) => a.atMs - b.atMs);
  const neighbours = { previous: finds.findLast((find) => find < seed), next: finds.find((find) => find > seed) };
  const isShrunk = state === 'broke' && shrinking?.replay !== undefined;
  return (
    <section className="course-box seed-panel" aria-label={t('panel.name')} ref={panel}>
      <h2>
        {t('square', { seed, state: t(`state.${state}`) })}
        {Object.entries(neighbours).map(([way, to]) => (
          <button
            key={way}
            type="button"
            className="button square"
            aria-label={t(`panel.${way}`)}
            title={t(`panel.${way}`)}
            aria-disabled={to === undefined}
            onClick={() => to !== undefined && onShow(to)}
          >
            {way === 'next' ? '›' : '‹'}
          </button>
        ))}
      </h2>
      <h3 className="eyebrow">
        {t(isShrunk ? 'panel.shrunk' : 'panel.faults', { count: faults.length, of: outcome.faults.length })}
      </h3>
      <ol data-testid="find-faults">
        {faults.map((fault) => (
          <li key={fault.id} className={fault.atMs === Infinity ? 'muted' : undefined}>
            <span className="mono muted">
              {fault.atMs === Infinity ? t('panel.unfired') : formatMoment(fault.atMs)}
            </span>
            {describeStep(fault)}
          </li>
        ))}
      </ol>
      {state !== 'held' && <p className="broken">{verdictOf({ ...chosen, outcome: best }, t)}</p>}
      <div className="course-row">
        <button type="button" className="button primary" onClick={isShrinking ? stop : () => play(chosen)}>
          {t(isShrinking ? 'stop' : state === 'broke' && !isShrunk ? 'panel.shrink' : 'panel.play')}
        </button>
        <button type="button" className="button" onClick={() => save(chosen)}>
          {t('panel.save')}
        </button>
      </div>
      <p className="muted" role="status">
        {t(isShrinking && state === 'broke' ? 'panel.shrinking' : 'panel.undo')}
      </p>
    </section>
  );
}

function verdictOf({ subject, promise, outcome: { error, broke, violations } }: Chosen, t: TFunction): string {
  if (error) return error.message;
  const violation = violations.find(({ check }) => check === (promise === 'expectations' ? broke?.check : promise));
  if (violation) return `✕ ${formatMoment(violation.at)} · ${describeViolation(violation)}`;
  return `✕ ${subject.setup === 'own' ? wordOutcome(broke?.message ?? '') : t('panel.overwritten')}`;
}
