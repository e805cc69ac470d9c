import './fair-queue.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { Board, Countdown, Crowd, Empty, Task, type Tone } from '../lock-parts/parts.tsx';
import { braced, shortenIds, storedFields } from '../lock-parts/stored.ts';
import { taskName, useClaimsOn } from '../lock-parts/use-claims.ts';
import { useEventsSoFar } from '../use-events.ts';
import { readQueue } from './read-queue.ts';

/** How long redisson-ts gives a place, which is the length of a full bar. */
const PLACE_TTL_MS = 5000;
const ENDS = ['released', 'gave-up', 'crashed'];
const TONES = { dead: 'broken', called: 'called', waiting: 'waiting' } as const satisfies Record<string, Tone>;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-fair-queue');
  const claims = useClaimsOn(options.lock, 'fair');
  const world = useWorldAt(useCoarseTime());
  const messages = useEventsSoFar('channel.published');
  const lock = claims[0]?.lock;
  if (lock === undefined) return <Empty>{t('empty')}</Empty>;

  const [holder] = storedFields(world, lock).keys();
  const claimOf = new Map(claims.map((claim) => [claim.owner, claim]));
  const nameOf = (owner: string): string => {
    const claim = claimOf.get(owner);
    return claim ? taskName(claims, claim) : shortenIds(owner);
  };
  const stateOf = (owner: string): keyof typeof TONES => {
    if (claimOf.get(owner)?.state === 'crashed') return 'dead';
    return !holder && messages.some(({ channel }) => channel.endsWith(`:${owner}`)) ? 'called' : 'waiting';
  };
  const queue = readQueue(world, lock);
  const isListed = (owner: string): boolean => owner === holder || queue.some((place) => place.owner === owner);
  const gone = claims.filter(({ owner, state }) => !isListed(owner) && ENDS.includes(state));
  return (
    <Board name="fair-queue">
      <div className="lock-panel fair-queue-lock" data-free={!holder || undefined}>
        <code>{lock}</code>
        {holder ? (
          <Task name={nameOf(holder)} tone="inside">
            <small>{t('holds')}</small>
          </Task>
        ) : (
          <b>{t('free')}</b>
        )}
      </div>
      <div className="lock-panel fair-queue-line">
        <small className="muted">
          {t('order')} <code>redisson_lock_queue:{braced(lock)}</code>
        </small>
        <Crowd most={4}>
          {queue.map(({ owner, deadline }, index) => (
            <Task key={owner} name={`${index + 1} · ${nameOf(owner)}`} tone={TONES[stateOf(owner)]}>
              <small>{t(`place.${stateOf(owner)}`)}</small>
              <Countdown until={deadline} spanMs={PLACE_TTL_MS} />
            </Task>
          ))}
        </Crowd>
        <small className="muted">
          {t('deadlines')} <code>redisson_lock_timeout:{braced(lock)}</code>
        </small>
      </div>
      <Crowd most={5}>
        {gone.slice(-5).map(({ owner, state }) => (
          <Task key={owner} name={nameOf(owner)} tone={state === 'released' ? 'past' : 'broken'}>
            <small>{t(`gone.${state}`)}</small>
          </Task>
        ))}
      </Crowd>
    </Board>
  );
}
