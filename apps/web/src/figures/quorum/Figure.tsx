import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { majorityOf } from '../majority.ts';
import { NodeToken, Seats } from '../Seats.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { frontRunner, readProceedings } from './read-quorum.ts';
import './quorum.css';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-quorum');
  const world = useWorldAt(useCoarseTime());
  const events = useEventsSoFar(
    'node.crashed',
    'sentinel.sdown',
    'sentinel.odown',
    'sentinel.odown-lapsed',
    'sentinel.cleared',
    'vote.granted',
    'sentinel.elected',
  );
  const sentinels = [...world.nodes.values()].filter(({ watching }) => watching);
  if (sentinels.length === 0) return <p className="muted">{t('empty')}</p>;

  const master = options.node ?? 'M';
  const proceedings = readProceedings(events, master);
  const { opinions, epoch, votes, leader, quorum = Number(options.quorum) || undefined } = proceedings;
  const { candidate, voters } = frontRunner(proceedings);
  const total = sentinels.length;
  const needed = Math.max(quorum ?? 0, majorityOf(total));
  const isOdown = [...opinions.values()].includes('ODOWN');
  return (
    <div className="scaled-figure">
      <div>
        <div className="quorum-sentinels">
          {sentinels.map(({ name, status }) => (
            <p key={name}>
              <NodeToken world={world} name={name} />
              <b className={opinions.get(name) === 'ODOWN' ? 'broken' : opinions.has(name) ? 'between' : 'muted'}>
                {status === 'up' ? (opinions.get(name) ?? t('content', { master })) : t(status)}
              </b>
              <span className="muted">{votes.has(name) && t('voted', { candidate: votes.get(name) })}</span>
            </p>
          ))}
        </div>
        <div className="quorum-gate" data-open={isOdown}>
          <p>
            <b>{t('agree', { master })}</b>
            <span className="muted">{t('quorum', { quorum: quorum ?? '?' })}</span>
          </p>
          <Seats world={world} taken={[...opinions.keys()]} total={total} needed={quorum} />
          <b className="quorum-outcome">{t(isOdown ? 'odown' : 'no-odown')}</b>
        </div>
        <div className="quorum-gate" data-open={leader !== undefined}>
          <p>
            <b>{candidate ? t('votes-for', { candidate, epoch }) : t('votes')}</b>
            <span className="muted">{t('needed', { needed, total })}</span>
          </p>
          <Seats world={world} taken={voters} total={total} needed={needed} />
          <b className="quorum-outcome">{leader ? t('leader', { leader }) : t('no-leader')}</b>
        </div>
      </div>
    </div>
  );
}
