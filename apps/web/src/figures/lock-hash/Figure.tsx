import './lock-hash.css';
import { formatCommand, formatReply, fromText, type Reply } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { shardStyle } from '../../stage/shard-colour.ts';
import { hostName } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { Board, Countdown, Empty } from '../lock-parts/parts.tsx';
import { shortenIds, storedFields, storedKey } from '../lock-parts/stored.ts';
import { taskName, useClaims } from '../lock-parts/use-claims.ts';
import { useEventsSoFar } from '../use-events.ts';
import { readVisit, VISIT_EVENTS } from './read-visit.ts';

const MOST_CALLS = 5;
const MOST_FIELDS = 3;

const inBrief = (reply: Reply): string => formatReply(reply).join(' ').replace('(integer) ', '');

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-lock-hash');
  const claims = useClaims();
  const world = useWorldAt(useCoarseTime());
  const events = useEventsSoFar(...VISIT_EVENTS);
  const grants = useEventsSoFar('lock.acquired');
  const lock = options.lock ?? claims.at(-1)?.lock;
  const visit = lock !== undefined && readVisit(events, fromText(lock));
  if (!visit) return <Empty>{t('empty')}</Empty>;
  const key = storedKey(world, lock);
  const ttlMs = grants.findLast((grant) => grant.lock === lock)?.ttlMs;
  return (
    <Board name="lock-hash">
      <div className="lock-panel lock-hash-key" style={shardStyle(world, key?.node)} data-absent={!key || undefined}>
        <p>
          <code>{lock}</code> <small className="muted">{key ? key.value.type : t('absent')}</small>
        </p>
        {[...storedFields(world, lock)].slice(0, MOST_FIELDS).map(([field, count]) => {
          const claim = claims.find(({ owner }) => owner === field);
          return (
            <div key={field} className="lock-hash-field">
              <b className="mono">{shortenIds(field)}</b>
              <b className="mono">{count}</b>
              <small className="muted">{claim && t('owner', { name: taskName(claims, claim) })}</small>
              <small className="muted">{t('count')}</small>
            </div>
          );
        })}
        {key?.expiresAt && ttlMs && (
          <div className="lock-hash-ttl">
            <small className="muted">TTL</small>
            <Countdown until={key.expiresAt} spanMs={ttlMs} />
          </div>
        )}
      </div>
      <div className="lock-hash-calls">
        <small className="muted">
          {t(visit.result ? 'script' : 'command', { app: hostName(visit.app ?? 'redis-cli') })}
        </small>
        {visit.calls.slice(0, MOST_CALLS).map(({ argv, reply }, index) => {
          const name = String(argv[0]).toLowerCase();
          return (
            <p key={index}>
              <code>{shortenIds(formatCommand([name.toUpperCase(), ...argv.slice(1)]))}</code>
              <code>→ {inBrief(reply)}</code>
              <small className="muted">{t(`call.${name}`, '')}</small>
            </p>
          );
        })}
        {visit.result && (
          <code>
            return <b>{inBrief(visit.result.reply)}</b>
          </code>
        )}
      </div>
    </Board>
  );
}
