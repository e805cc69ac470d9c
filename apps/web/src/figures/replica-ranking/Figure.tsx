import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { NodeToken } from '../Seats.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { HURDLES, type Runner, readRunners } from './read-ranking.ts';
import './replica-ranking.css';

export function Figure(): ReactElement {
  const { t } = useTranslation('figure-replica-ranking');
  const nowMs = useCoarseTime();
  const world = useWorldAt(nowMs);
  const selection = useEventsSoFar('sentinel.selected').at(-1);
  const { nodes } = useWorldAt(selection?.at ?? nowMs);
  const replicas = [...nodes.values()].filter(({ master }) => master !== null).map(({ name }) => name);
  const runners = selection ? readRunners(selection, replicas) : replicas.map((name): Runner => ({ name }));
  // The tests after the one that left a single runner are never made.
  const lastUsed = selection ? Math.max(0, ...runners.map(({ fellAt = 'eligible' }) => HURDLES.indexOf(fellAt))) : -1;
  return (
    <div className="scaled-figure">
      <div>
        <div className="replica-ranking-lanes">
          <span />
          {HURDLES.map((hurdle, index) => (
            <p key={hurdle} className="replica-ranking-hurdle">
              <b>
                {index + 1}. {t(`hurdles.${hurdle}`)}
              </b>
              <span className="muted">{t(`rules.${hurdle}`)}</span>
            </p>
          ))}
          <span />
          {runners.map(({ name, priority, offset, fellAt }) => {
            const reached = fellAt ? HURDLES.indexOf(fellAt) : HURDLES.length;
            const marks = { eligible: '', priority, offset, id: '' };
            return (
              <Fragment key={name}>
                <NodeToken world={world} name={name} />
                {HURDLES.map((hurdle, index) => (
                  <span
                    key={hurdle}
                    className="replica-ranking-stretch"
                    data-state={!selection || index > reached ? 'unrun' : index === reached ? 'fell' : 'cleared'}
                  >
                    {index <= Math.min(reached, lastUsed) && (
                      <b>
                        {index === reached ? '✗' : '✓'} {marks[hurdle]}
                      </b>
                    )}
                    {selection &&
                      hurdle === 'offset' &&
                      index > Math.min(reached, lastUsed) &&
                      offset !== undefined && <span className="muted">{offset}</span>}
                  </span>
                ))}
                <b className="good">{name === selection?.replica && t('chosen')}</b>
              </Fragment>
            );
          })}
        </div>
        <p className="muted">{selection ? t('by', { leader: selection.node }) : t('empty')}</p>
      </div>
    </div>
  );
}
