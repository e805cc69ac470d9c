import './expiry.css';
import { max } from 'd3-array';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { formatDuration } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { useEventsSoFar } from '../use-events.ts';
import { FATES, readMortals } from './read.ts';

const MOST_CELLS = 120;
const MOST_BARS = 13;
/** A key with less than this left is worth watching. */
const SOON_MS = 1000;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-expiry');
  const nowMs = useCoarseTime();
  const [firstNode] = useWorldAt(nowMs).nodes.keys();
  const events = useEventsSoFar(
    'command.received',
    'key.written',
    'key.expired',
    'key.deleted',
    'key.evicted',
    'keyspace.flushed',
  );
  const mortals = readMortals(events, options.node ?? firstNode, nowMs);
  if (mortals.length === 0) return <p className="muted">{t('empty')}</p>;

  const due = mortals.filter(({ lateMs }) => lateMs > -SOON_MS).slice(-MOST_BARS);
  const longestMs = Math.max(SOON_MS / 10, max(due, ({ lateMs }) => lateMs) ?? 0);
  // A fate that no key has met would give away what comes next.
  const fates = FATES.filter((fate) => mortals.some((mortal) => mortal.fate === fate));
  return (
    <div className="expiry">
      <div className="expiry-keys">
        {mortals.slice(-MOST_CELLS).map(({ key, fate, lateMs }) => (
          <i key={key} title={key} data-fate={fate} data-soon={lateMs > -SOON_MS} />
        ))}
      </div>
      <div className="close-up-legend">
        {fates.map((fate) => (
          <span key={fate}>
            <i data-fate={fate} /> {t(fate)} <b>{mortals.filter((mortal) => mortal.fate === fate).length}</b>
          </span>
        ))}
      </div>
      <div className="expiry-delays">
        {due.map(({ key, fate, lateMs }) => (
          <Fragment key={key}>
            <code>{key}</code>
            <span
              className="expiry-bar"
              data-fate={fate}
              style={{ width: `${Math.max(0, (100 * lateMs) / longestMs)}%` }}
            />
            <span className={fate === 'overdue' ? 'between' : 'muted'}>
              {t(`time.${fate}`, { time: formatDuration(Math.round(Math.abs(lateMs))) })}
            </span>
          </Fragment>
        ))}
      </div>
    </div>
  );
}
