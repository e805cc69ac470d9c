import './key-homes.css';
import { trueSlots } from '@slotscope/sim-core/view';
import { sum } from 'd3-array';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { shardStyle } from '../../stage/shard-colour.ts';
import { useEventsSoFar } from '../use-events.ts';
import { type Home, readHomes, readTraffic } from './read.ts';

const MOST_CHIPS = 32;

export function Figure(): ReactElement {
  const { t } = useTranslation('figure-key-homes');
  const world = useWorldAt(useCoarseTime());
  const homes = readHomes(useEventsSoFar('key.written'), world);
  const traffic = readTraffic(useEventsSoFar('request.started', 'request.finished', 'redirect.moved', 'redirect.ask'));
  if (homes.length === 0) return <p className="muted">{t('empty')}</p>;

  const table = trueSlots(world);
  const masters = [...world.nodes.values()].filter(({ master, watching }) => master === null && !watching);
  const moved = homes.filter(({ first, now }) => first !== now).length;
  const chip = ({ key, first, now }: Home, node: string): ReactElement => (
    <code
      key={key}
      title={key}
      style={shardStyle(world, first)}
      data-is={now === node ? (first === node ? 'stayed' : 'came') : 'left'}
    >
      {key.split(':').at(-1)?.slice(-3)}
    </code>
  );
  return (
    <div className="key-homes">
      <div className="key-homes-tally">
        <b>{t('moved', { moved, total: homes.length, percent: Math.round((100 * moved) / homes.length) })}</b>
        {traffic.requests > 0 && <span className="muted">{t('traffic', traffic)}</span>}
      </div>
      <div className="key-homes-bar">
        <span style={{ width: `${(100 * moved) / homes.length}%` }} />
      </div>
      <div className="key-homes-nodes">
        {masters.map(({ name }) => (
          <div key={name} className="key-homes-node" style={shardStyle(world, name)}>
            <div className="key-homes-head">
              <b>{name}</b>
              {table.length > 0 && (
                <span className="muted">
                  {t('slots', { count: sum(table, ({ first, last, node }) => (node === name ? last - first + 1 : 0)) })}
                </span>
              )}
            </div>
            <div className="key-homes-keys">
              {[
                ...homes.filter(({ first }) => first === name),
                ...homes.filter(({ first, now }) => now === name && first !== name),
              ]
                .slice(0, MOST_CHIPS)
                .map((home) => chip(home, name))}
            </div>
          </div>
        ))}
      </div>
      <div className="close-up-legend key-homes-legend muted">
        {(['stayed', 'left', 'came'] as const).map((state) => (
          <span key={state}>
            <i data-is={state} /> {t(state)}
          </span>
        ))}
      </div>
    </div>
  );
}
