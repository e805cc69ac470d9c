import './permits.css';
import { counterOf } from '@slotscope/sim-core/view';
import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { isWaiting } from '../lock-parts/claims.ts';
import { Board, Countdown, Crowd, Empty, Task } from '../lock-parts/parts.tsx';
import { taskName, useClaimsOn } from '../lock-parts/use-claims.ts';
import { leaseEndOf, readPermits } from './read-permits.ts';

const MOST_SEATS = 4;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-permits');
  const claims = useClaimsOn(options.lock, 'semaphore');
  const nowMs = useCoarseTime();
  const world = useWorldAt(nowMs);
  const { lock = '', permits = 0 } = claims.find((claim) => claim.permits) ?? {};
  const free = counterOf(world, lock);
  if (free === undefined) return <Empty>{t('empty')}</Empty>;
  const { holders, unaccounted, overstayers } = readPermits(claims, Math.max(0, permits - free), nowMs);
  const seats = [
    ...holders.map((claim) => (
      <Task key={claim.owner} name={taskName(claims, claim)} tone={claim.state === 'holding' ? 'inside' : 'broken'}>
        <small>{t(claim.state === 'holding' ? 'works' : 'gone')}</small>
        {claim.leaseMs !== undefined && <Countdown until={leaseEndOf(claim)} spanMs={claim.leaseMs} />}
      </Task>
    )),
    ...range(Math.min(unaccounted + free, MOST_SEATS)).map((index) => (
      <Task key={index} name={t(index < unaccounted ? 'taken' : 'free')} tone="past" />
    )),
  ];
  return (
    <Board name="permits">
      <p className="lock-counter">
        <small className="muted">{t('stored')}</small>
        <code>{lock} =</code>
        <b className="mono">{free}</b>
      </p>
      <div className="permits-inside">
        <div className="lock-panel">
          <small className="muted">{t('permits', { count: permits })}</small>
          <div className="lock-crowd">
            {seats.slice(0, MOST_SEATS)}
            {permits > MOST_SEATS && <b className="muted">+{permits - MOST_SEATS}</b>}
          </div>
        </div>
        {overstayers.length > 0 && (
          <Crowd most={1}>
            {overstayers.map((claim) => (
              <Task key={claim.owner} name={taskName(claims, claim)} tone="broken">
                <small>{t('overstays')}</small>
              </Task>
            ))}
          </Crowd>
        )}
      </div>
      <Crowd most={4}>
        {claims.filter(isWaiting).map((claim) => (
          <Task key={claim.owner} name={taskName(claims, claim)} tone="waiting">
            <small>{t('waits')}</small>
          </Task>
        ))}
      </Crowd>
    </Board>
  );
}
