import './eviction.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { useEventsSoFar } from '../use-events.ts';
import { readTenants } from './read.ts';

const MOST_KEYS = 36;
/** The bar goes on past the limit, as a write may. */
const BAR_TO_LIMIT = 1.1;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-eviction');
  const nowMs = useCoarseTime();
  const memory = useEventsSoFar('memory.changed').findLast(({ node }) => node === (options.node ?? node));
  const events = useEventsSoFar(
    'key.written',
    'key.evicted',
    'key.deleted',
    'key.expired',
    'keyspace.flushed',
    'step.answered',
  );
  if (!memory?.maxBytes) return <p className="muted">{t('empty')}</p>;

  const { usedBytes, maxBytes, policy } = memory;
  const share = (bytes: number): string => `${Math.min(100, (100 * bytes) / maxBytes / BAR_TO_LIMIT)}%`;
  return (
    <div className="eviction">
      <div className="eviction-head">
        <code>{policy}</code>
        <span>{t('used', { used: usedBytes, max: maxBytes })}</span>
      </div>
      <div className="eviction-bar" data-over={usedBytes > maxBytes}>
        <span style={{ width: share(usedBytes) }} />
        <i style={{ left: share(maxBytes) }} />
      </div>
      <div className="eviction-keys">
        {readTenants(events, memory.node)
          .slice(-MOST_KEYS)
          .map(({ key, fate, hasTtl, reads, usedAt }) => (
            <div key={key} data-fate={fate} data-read={reads > 0}>
              <code>
                {key}
                {reads > 0 && ` ×${reads}`}
              </code>
              <span>
                {fate === 'kept'
                  ? t(hasTtl ? 'idle-ttl' : 'idle', { seconds: Math.floor((nowMs - usedAt) / 1000) })
                  : t(fate)}
              </span>
            </div>
          ))}
      </div>
      <span className="muted">{t('legend')}</span>
    </div>
  );
}
