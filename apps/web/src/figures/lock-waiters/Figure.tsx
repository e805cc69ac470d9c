import './lock-waiters.css';
import { range, sum } from 'd3-array';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { FigureProps } from '../figure.ts';
import { type Claim, isWaiting } from '../lock-parts/claims.ts';
import { Board, Countdown, Empty, Task, type Tone } from '../lock-parts/parts.tsx';
import { braced } from '../lock-parts/stored.ts';
import { taskName, useClaimsOn } from '../lock-parts/use-claims.ts';

const MOST_ROWS = 5;
const MOST_MARKS = 130;
const MOST_LARGE_MARKS = 8;
const TONES: Partial<Record<Claim['state'], Tone>> = {
  waiting: 'waiting',
  trying: 'called',
  holding: 'inside',
  released: 'past',
};

const triesOf = ({ refusals, grantedAt }: Claim): number => refusals + Number(grantedAt !== undefined);

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-lock-waiters');
  const claims = useClaimsOn(options.lock, 'reentrant', 'spin', 'fenced');
  const [first] = claims;
  if (!first) return <Empty>{t('empty')}</Empty>;
  const polls = first.kind === 'spin';
  const rows = claims.slice(-MOST_ROWS).sort((a, b) => a.app.localeCompare(b.app));
  const subscribers = new Set(claims.filter(isWaiting).map(({ app }) => app)).size;
  const isDense = rows.some((claim) => triesOf(claim) > MOST_LARGE_MARKS);
  return (
    <Board name="lock-waiters">
      <p className="lock-waiters-channel" data-absent={polls || undefined}>
        {polls ? t('no-channel') : <code>redisson_lock__channel:{braced(first.lock)}</code>}
        {!polls && <small>{t('subscribers', { count: subscribers })}</small>}
      </p>
      <div className="lock-waiters-rows" data-wired={!polls || undefined} data-dense={isDense || undefined}>
        <div className="muted">
          <span />
          <small>{t('patience')}</small>
          <small>{t('tries', { total: sum(claims, triesOf) })}</small>
        </div>
        {rows.map((claim) => (
          <div key={claim.owner} data-listening={isWaiting(claim) || undefined}>
            <Task name={taskName(claims, claim)} tone={TONES[claim.state] ?? 'broken'}>
              <small>{t(polls && isWaiting(claim) ? 'polling' : `state.${claim.state}`)}</small>
            </Task>
            <span>
              {isWaiting(claim) && claim.giveUpAt === undefined && <small>{t('for-ever')}</small>}
              {(isWaiting(claim) || claim.state === 'gave-up') && claim.giveUpAt !== undefined && (
                <Countdown until={claim.giveUpAt} spanMs={claim.giveUpAt - claim.askedAt} />
              )}
            </span>
            <span className="lock-waiters-tries">
              <b className="mono">{triesOf(claim)}</b>
              <span>
                {range(Math.min(claim.refusals, MOST_MARKS)).map((index) => (
                  <i key={index} />
                ))}
                {claim.grantedAt !== undefined && <i data-granted />}
              </span>
            </span>
          </div>
        ))}
      </div>
    </Board>
  );
}
