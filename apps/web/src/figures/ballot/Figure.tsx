import { configEpochOf, isCluster, type NodeView, trueSlots, type World } from '@slotscope/sim-core/view';
import { max } from 'd3-array';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { shardStyle } from '../../stage/shard-colour.ts';
import { formatDuration, formatRuns } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { majorityOf } from '../majority.ts';
import { NodeToken, Seats } from '../Seats.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { type Bid, readBids } from './read-ballot.ts';
import './ballot.css';

const percent = (part: number, whole: number): string => `${whole > 0 ? (100 * part) / whole : 0}%`;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-ballot');
  const nowMs = useCoarseTime();
  const world = useWorldAt(nowMs);
  const events = useEventsSoFar(
    'replication.advanced',
    'election.scheduled',
    'election.started',
    'vote.granted',
    'election.won',
  );
  const named = world.nodes.get(options.node ?? events.find(({ type }) => type === 'election.scheduled')?.node ?? '');
  if (!named || !isCluster(world)) return <p className="muted">{t('empty')}</p>;

  const shard = [...world.nodes.values()].filter((node) => node.shard === named.shard);
  const bids = readBids(
    events,
    shard.map(({ name }) => name),
  );
  const masters = new Set(trueSlots(world).map(({ node }) => node)).size;
  const needed = majorityOf(masters);
  const newest = max(bids.values(), ({ offset }) => offset) ?? 0;
  const longestMs = max(bids.values(), ({ wait }) => wait?.delayMs) ?? 0;
  const rows = [...bids].filter(([name, { wait }]) => name !== (options.node ?? named.shard) || wait);
  return (
    <div className="scaled-figure">
      <div style={shardStyle(world, named.name)}>
        <div className="ballot-rows">
          <span />
          <span className="muted">{t('offset')}</span>
          <span className="muted">{t('wait')}</span>
          <span className="muted">{t('votes', { needed })}</span>
          {rows.map(([name, bid]) => (
            <Fragment key={name}>
              <NodeToken world={world} name={name} />
              <span className="ballot-cell">
                <span className="ballot-bar">
                  <i style={{ width: percent(bid.offset, newest) }} />
                </span>
                {bid.offset < newest ? t('behind', { bytes: newest - bid.offset }) : t('current')}
              </span>
              <Countdown bid={bid} nowMs={nowMs} longestMs={longestMs} />
              <span className="ballot-cell">
                <Seats world={world} taken={bid.voters} total={masters} needed={needed} />
                <b className={bid.hasWon ? 'good' : 'muted'}>
                  {bid.epoch === undefined ? t('not-asked') : t(bid.hasWon ? 'won' : 'asking', { epoch: bid.epoch })}
                </b>
              </span>
            </Fragment>
          ))}
        </div>
        <Claims world={world} shard={shard} />
      </div>
    </div>
  );
}

function Countdown({ bid, nowMs, longestMs }: { bid: Bid; nowMs: number; longestMs: number }): ReactElement {
  const { t } = useTranslation('figure-ballot');
  const { wait, beatenAtMs = nowMs } = bid;
  if (!wait) return <span className="muted">{t('not-standing')}</span>;
  return (
    <span className="ballot-cell">
      <span className="ballot-bar ballot-wait" style={{ width: percent(wait.delayMs, longestMs) }}>
        <i style={{ width: percent(Math.min(beatenAtMs - wait.sinceMs, wait.delayMs), wait.delayMs) }} />
      </span>
      {t('rank', { rank: wait.rank, delay: formatDuration(wait.delayMs) })}
    </span>
  );
}

/** Every node of the shard that takes itself for the owner of slots. */
function Claims({ world, shard }: { world: World; shard: readonly NodeView[] }): ReactElement {
  const { t } = useTranslation('figure-ballot');
  const claims = shard
    .map((node) => ({
      name: node.name,
      epoch: configEpochOf(node) ?? 0,
      runs: node.slots.filter((run) => run.node === node.name),
    }))
    .filter(({ runs }) => runs.length > 0);
  return (
    <div className="ballot-claims">
      <p className="muted">{t('claims')}</p>
      {claims.map(({ name, epoch, runs }) => (
        <p key={name} className="ballot-claim" data-status={world.nodes.get(name)?.status}>
          <NodeToken world={world} name={name} />
          <span className="ballot-slots">{formatRuns(runs)}</span>
          <b>configEpoch {epoch}</b>
        </p>
      ))}
    </div>
  );
}
