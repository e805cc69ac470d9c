import './reading-room.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { Board, Countdown, Crowd, Empty, Task } from '../lock-parts/parts.tsx';
import { shortenIds, storedFields } from '../lock-parts/stored.ts';
import { taskName, useClaimsOn } from '../lock-parts/use-claims.ts';
import { readRoom } from './read-room.ts';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-reading-room');
  const claims = useClaimsOn(options.lock, 'read', 'write');
  const world = useWorldAt(useCoarseTime());
  const lock = claims[0]?.lock;
  if (lock === undefined) return <Empty>{t('empty')}</Empty>;
  const fields = storedFields(world, lock);
  const mode = fields.get('mode') ?? 'free';
  const { inside, atDoor } = readRoom(claims);
  return (
    <Board name="reading-room">
      <div className="reading-room-door">
        <small className="muted">{t('door')}</small>
        <Crowd most={3}>
          {atDoor.map(({ claim, overtakenBy }) => {
            const gaveUp = claim.state === 'gave-up';
            return (
              <Task key={claim.owner} name={taskName(claims, claim)} tone={gaveUp ? 'broken' : 'waiting'}>
                <small>{t(gaveUp ? 'gave-up' : `wants.${claim.kind}`)}</small>
                {claim.giveUpAt !== undefined && (
                  <Countdown until={claim.giveUpAt} spanMs={claim.giveUpAt - claim.askedAt} />
                )}
                {overtakenBy > 0 && <small>{t('overtaken', { count: overtakenBy })}</small>}
              </Task>
            );
          })}
        </Crowd>
      </div>
      <div className="reading-room-room" data-mode={mode}>
        <b>{t(`mode.${mode}`)}</b>
        <Crowd most={4}>
          {inside.map((claim) => (
            <Task key={claim.owner} name={taskName(claims, claim)} tone="inside">
              <small>{t(`does.${claim.kind}`)}</small>
            </Task>
          ))}
        </Crowd>
      </div>
      <div className="reading-room-hash">
        <small className="muted">{t('hash', { lock })}</small>
        {[...fields].slice(0, 5).map(([field, value]) => (
          <code key={field}>
            {shortenIds(field)} = <b>{value}</b>
          </code>
        ))}
      </div>
    </Board>
  );
}
