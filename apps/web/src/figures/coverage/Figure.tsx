import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SLOT_COUNT } from 'redisson-ts/core';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { shardStyle } from '../../stage/shard-colour.ts';
import { formatRuns } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { majorityOf } from '../majority.ts';
import { NodeToken, Seats } from '../Seats.tsx';
import { readCoverage } from './read-coverage.ts';
import './coverage.css';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-coverage');
  const world = useWorldAt(useCoarseTime());
  const nodes = [...world.nodes.values()];
  const viewer = world.nodes.get(options.node ?? '') ?? nodes.find(({ status }) => status === 'up');
  if (!viewer || viewer.slots.length === 0) return <p className="muted">{t('empty')}</p>;

  const { coveredSlots, masters, reachable } = readCoverage(viewer);
  const needed = majorityOf(masters.length);
  return (
    <div className="scaled-figure">
      <div>
        <div className="coverage-shards">
          {masters.map((owner) => {
            const runs = viewer.slots.filter(({ node }) => node === owner);
            const verdict = viewer.suspicions.get(owner);
            const members = nodes.filter(({ shard }) => shard === world.nodes.get(owner)?.shard);
            return (
              <div key={owner} className="coverage-shard" style={shardStyle(world, owner)}>
                <span className="coverage-members">
                  {members.map(({ name }) => (
                    <NodeToken key={name} world={world} name={name} />
                  ))}
                </span>
                <span className="coverage-slots" data-verdict={verdict}>
                  <span>{formatRuns(runs)}</span>
                  <b>{verdict ? `${owner}: ${verdict}` : owner}</b>
                </span>
              </div>
            );
          })}
        </div>
        <div className="coverage-tests">
          <p data-passed={coveredSlots === SLOT_COUNT}>
            <b>{t(coveredSlots === SLOT_COUNT ? 'covered' : 'uncovered')}</b>
            <span className="coverage-meter">
              <i style={{ width: `${(100 * coveredSlots) / SLOT_COUNT}%` }} />
            </span>
            {t('slots', { coveredSlots, all: SLOT_COUNT })}
          </p>
          <p data-passed={reachable.length >= needed}>
            <b>{t(reachable.length >= needed ? 'majority' : 'minority')}</b>
            <Seats world={world} taken={reachable} total={masters.length} needed={needed} />
            {t('masters', { reachable: reachable.length, masters: masters.length, needed })}
          </p>
        </div>
        <p className="coverage-state">
          {t('state', { viewer: viewer.name })}{' '}
          <code className={viewer.clusterDown ? 'broken' : 'good'}>
            cluster_state:{viewer.clusterDown ? 'fail' : 'ok'}
          </code>
        </p>
      </div>
    </div>
  );
}
