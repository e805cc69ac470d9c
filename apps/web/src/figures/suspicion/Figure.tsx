import { isCluster, trueSlots } from '@slotscope/sim-core/view';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { formatDuration } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { majorityOf } from '../majority.ts';
import { NodeToken, Seats } from '../Seats.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { firstSuspect, readCase } from './read-suspicion.ts';
import './suspicion.css';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-suspicion');
  const nowMs = useCoarseTime();
  const world = useWorldAt(nowMs);
  const events = useEventsSoFar(
    'node.crashed',
    'node.frozen',
    'node.unanswered',
    'node.reported',
    'node.fail',
    'node.cleared',
    'member.heard',
  );
  const suspect = options.node ?? firstSuspect(events);
  if (!suspect || !isCluster(world)) return <p className="muted">{t('empty')}</p>;

  const masters = new Set(trueSlots(world).map(({ node }) => node)).size;
  const needed = majorityOf(masters);
  const observers = [...world.nodes.values()].filter(({ name, status }) => name !== suspect && status === 'up');
  return (
    <div className="scaled-figure">
      <div>
        <p className="suspicion-subject">
          <NodeToken world={world} name={suspect} /> {t('subject', { suspect })}
        </p>
        <div className="suspicion-rows">
          <span />
          <span className="muted">{t('wait')}</span>
          <span className="muted">{t('reports', { needed, masters })}</span>
          <span className="muted">{t('verdict')}</span>
          {observers.map(({ name, master, suspicions }) => {
            const { wait, reporters, toldBy } = readCase(events, suspect, name);
            const verdict = suspicions.get(suspect);
            const waitedMs = wait ? Math.min(nowMs - wait.sinceMs, wait.timeoutMs) : 0;
            const countsItself = master === null && verdict !== undefined;
            return (
              <Fragment key={name}>
                <NodeToken world={world} name={name} />
                <span className="suspicion-wait" data-over={waitedMs === wait?.timeoutMs}>
                  <i style={{ width: wait ? `${(100 * waitedMs) / wait.timeoutMs}%` : 0 }} />
                  <span>{wait ? `${formatDuration(waitedMs)} / ${formatDuration(wait.timeoutMs)}` : t('no-ping')}</span>
                </span>
                <Seats
                  world={world}
                  taken={countsItself ? [...reporters, name] : reporters}
                  total={masters}
                  needed={needed}
                />
                <span className="suspicion-verdict">
                  <b className={verdict === 'FAIL' ? 'broken' : verdict ? 'between' : 'good'}>
                    {verdict ?? t('healthy')}
                  </b>
                  {toldBy && <span className="muted">{t('told', { toldBy })}</span>}
                </span>
              </Fragment>
            );
          })}
        </div>
      </div>
    </div>
  );
}
