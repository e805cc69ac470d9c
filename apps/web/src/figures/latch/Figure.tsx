import './latch.css';
import { counterOf } from '@slotscope/sim-core/view';
import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { hostName } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { Board, Crowd, Empty, Task } from '../lock-parts/parts.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { LATCH_EVENTS, readLatch } from './read-latch.ts';

const MOST_BOLTS = 6;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-latch');
  const events = useEventsSoFar(...LATCH_EVENTS);
  const world = useWorldAt(useCoarseTime());
  const name = options.latch ?? events.at(-1)?.latch;
  if (name === undefined) return <Empty>{t('empty')}</Empty>;
  const { counters, waiting, passed } = readLatch(events.filter(({ latch }) => latch === name));
  const count = counterOf(world, name);
  const shut = Math.min(count ?? 0, MOST_BOLTS);
  return (
    <Board name="latch">
      <p className="lock-counter">
        <code>{name} =</code>
        <b className="mono">{count ?? '(nil)'}</b>
      </p>
      <Crowd most={3}>
        {waiting.map(({ task, app }) => (
          <Task key={task} name={hostName(app)} tone="waiting">
            <small>{t('waits')}</small>
          </Task>
        ))}
      </Crowd>
      <div className="latch-gate" data-open={count === undefined || undefined}>
        {counters.slice(Math.max(0, counters.length + shut - MOST_BOLTS)).map(({ task, app }) => (
          <small key={task}>{t('counted', { app: hostName(app) })}</small>
        ))}
        {range(shut).map((index) => (
          <small key={index} data-shut>
            {t('outstanding')}
          </small>
        ))}
      </div>
      <Crowd most={3}>
        {passed.map(({ task, app, hasWaited }) => (
          <Task key={task} name={hostName(app)} tone="inside">
            <small>{t(hasWaited ? 'passed' : 'walked-through')}</small>
          </Task>
        ))}
      </Crowd>
    </Board>
  );
}
