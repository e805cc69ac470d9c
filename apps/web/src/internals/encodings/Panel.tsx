import type { Encodings } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactElement, ReactNode } from 'react';
import type { Mark } from '../parts/ByteStrip.tsx';
import { SignButton } from '../parts/SignButton.tsx';

/** With more runs than this, a size does not fit in its run on a phone. */
const MOST_LABELLED_RUNS = 8;

interface PanelProps {
  name: 'listpack' | 'ziplist' | 'quicklist' | 'linked' | 'intset';
  bytes: number;
  children: ReactNode;
  overview?: ReactNode;
  t: TFunction;
}

export function Panel({ name, bytes, overview, children, t }: PanelProps): ReactElement {
  const isModel = name === 'ziplist' || name === 'linked';
  return (
    <section className="encodings-panel" data-panel={name} data-model={isModel || undefined}>
      <header>
        <h2>{t(`panels.${name}.name`)}</h2>
        <b className="encodings-bytes mono">{t('bytes', { bytes })}</b>
        <span className="muted">{t(`panels.${name}.note`)}</span>
        {overview}
      </header>
      {children}
    </section>
  );
}

interface OverviewProps {
  span: Encodings.Span;
  /** Of the entries from `first` up to `end`. */
  markOf(first: number, end: number): Mark;
  onChoose(index: number): void;
  t: TFunction;
}

/** The whole structure to scale, with the part in view picked out. */
export function Overview({ span, markOf, onChoose, t }: OverviewProps): ReactElement {
  const { count, first, end, runs } = span;
  return (
    <div className="encodings-overview">
      <div className="encodings-runs" aria-hidden>
        {runs.map((run) => (
          <span
            key={run.first}
            style={{ flexGrow: run.bytes }}
            data-in-view={(run.first < end && run.first + run.count > first) || undefined}
            data-mark={markOf(run.first, run.first + run.count)}
            onPointerUp={() => onChoose(run.first)}
          >
            {runs.length <= MOST_LABELLED_RUNS && run.bytes}
          </span>
        ))}
      </div>
      {end - first < count && <Pager span={span} onChoose={onChoose} t={t} />}
    </div>
  );
}

export function Pager({ span, onChoose, t }: Omit<OverviewProps, 'markOf'>): ReactElement {
  const { count, first, end } = span;
  // Each wraps round, so that it never loses the focus by being disabled.
  const turns = [
    ['earlier', '‹', (first || count) - 1],
    ['later', '›', end % count],
  ] as const;
  return (
    <span className="encodings-pager">
      <span className="mono">{t('in-view', { first, last: end - 1, total: count })}</span>
      {turns.map(([name, sign, index]) => (
        <SignButton key={name} sign={sign} label={t(name)} onClick={() => onChoose(index)} />
      ))}
    </span>
  );
}
