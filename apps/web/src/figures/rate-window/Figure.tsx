import './rate-window.css';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { formatDuration, hostName } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { Board, Crowd, Empty, Task } from '../lock-parts/parts.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { LIMITER_EVENTS, readWindow } from './read-window.ts';

const LANES = 3;
const MOST_GRANTS = 60;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-rate-window');
  const events = useEventsSoFar(...LIMITER_EVENTS);
  const nowMs = useCoarseTime();
  const name = options.limiter ?? events.at(-1)?.limiter ?? '';
  const limiter = readWindow(useWorldAt(nowMs), events, name, nowMs);
  if (!limiter) return <Empty>{t('empty')}</Empty>;
  const { rate, intervalMs, grants, waiting } = limiter;
  const interval = formatDuration(intervalMs);
  const order = events.filter(({ type }) => type === 'limiter.granted').map(({ task }) => task);
  return (
    <Board name="rate-window">
      <p className="lock-counter">
        <b className="mono">
          {grants.filter(({ counts }) => counts).length} / {rate}
        </b>
        <span>{t('used', { interval })}</span>
      </p>
      <div className="rate-window-axis" style={{ '--span': 2 * intervalMs, '--lanes': LANES } as CSSProperties}>
        {grants.slice(-MOST_GRANTS).map(({ task, at, counts }) => (
          <span
            key={task}
            data-counts={counts || undefined}
            style={{ '--at': at, '--lane': order.indexOf(task) % LANES } as CSSProperties}
          >
            {rate <= LANES && <small className="mono">{formatDuration(at)}</small>}
          </span>
        ))}
      </div>
      <p className="rate-window-scale muted">
        <small>{t('ago', { time: formatDuration(2 * intervalMs) })}</small>
        <small>{t('ago', { time: interval })}</small>
        <small>{t('now')}</small>
      </p>
      <Crowd most={4}>
        {waiting.map(({ task, app }) => (
          <Task key={task} name={hostName(app)} tone="waiting">
            <small>{t('waits')}</small>
          </Task>
        ))}
      </Crowd>
    </Board>
  );
}
