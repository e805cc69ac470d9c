import '../host-box/host-box.css';
import './backlog.css';
import type { NodeView } from '@slotscope/sim-core/view';
import { pointRadial } from 'd3-shape';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { BacklogRing, backlogFigures } from '../../stage/BacklogRing.tsx';
import { shardStyle } from '../../stage/shard-colour.ts';
import type { FigureProps } from '../figure.ts';
import { type Place, readPlaces } from './read-places.ts';

const RADIUS = 70;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-backlog');
  const world = useWorldAt(useCoarseTime());
  const master = [...world.nodes.values()].find((node) =>
    options.node ? node.name === options.node : node.master === null && node.backlog,
  );
  if (!master?.backlog) return <p className="muted">{t('empty')}</p>;
  const places = readPlaces(world, master);
  const { firstOffset, sizeBytes } = master.backlog;
  const span = (from: number, to: number): CSSProperties => ({
    left: `${(100 * from) / (master.offset || 1)}%`,
    width: `${(100 * (to - from)) / (master.offset || 1)}%`,
  });
  return (
    <div className="host-box-figure backlog-figure" style={shardStyle(world, master.name)}>
      <div className="backlog-top">
        <Ring master={master} places={places} />
        <dl className="mono">
          <dt>repl-backlog-size</dt>
          <dd>{Math.round(sizeBytes / 1024)} kB</dd>
          <dt>{t('oldest')}</dt>
          <dd>{firstOffset}</dd>
          <dt>{t('newest')}</dt>
          <dd>{master.offset}</dd>
        </dl>
      </div>
      <div className="backlog-tapes">
        <p>
          <b>{master.name}</b> <span className="muted">{t('stream')}</span>
        </p>
        <div className="backlog-tape">
          <i className="backlog-held" style={span(firstOffset - 1, master.offset)} />
        </div>
        {places.map(({ name, offset, missingBytes, overwrittenBytes }) => (
          <div key={name}>
            <p>
              <b>{name}</b> {t('offset', { offset })}{' '}
              {missingBytes > 0 && <span className="between">{t('missing', { bytes: missingBytes })}</span>}{' '}
              {overwrittenBytes > 0 && <span className="broken">{t('overwritten', { bytes: overwrittenBytes })}</span>}
            </p>
            <div className="backlog-tape">
              <i className="backlog-applied" style={span(0, master.offset - missingBytes)} />
              <i className="between" style={span(master.offset - missingBytes, master.offset)} />
              {overwrittenBytes > 0 && <i className="broken" style={span(offset, offset + overwrittenBytes)} />}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

/** The ring, with a pointer where the master writes and one at the replica furthest behind, while it is in the ring. */
function Ring({ master, places }: { master: NodeView; places: Place[] }): ReactElement {
  const { t } = useTranslation('figure-backlog');
  const { size, held } = backlogFigures(master);
  const [last] = places.toSorted((a, b) => a.offset - b.offset);
  const pointer = (name: string, behindBytes: number, from: number, to: number, label: number): ReactElement => {
    const angle = 2 * Math.PI * ((master.offset % size) / size - behindBytes / Math.max(size, held));
    const [x, y] = pointRadial(angle, RADIUS * label);
    return (
      <g className="backlog-pointer">
        <path d={`M${pointRadial(angle, RADIUS * from)}L${pointRadial(angle, RADIUS * to)}`} />
        <text x={x} y={y}>
          {name}
        </text>
      </g>
    );
  };
  // The ring shades what is unacknowledged. Here it is to shade what the replicas really lack.
  const acked = new Map(places.map(({ name, offset }) => [name, offset]));
  return (
    <svg viewBox="-100 -100 200 200" role="img" aria-label={t('title')}>
      <BacklogRing node={{ ...master, acked, syncingFrom: new Map() }} radius={RADIUS} />
      {pointer(master.name, 0, 0.62, 1.1, 1.26)}
      {last && last.missingBytes > 0 && !last.overwrittenBytes && pointer(last.name, last.missingBytes, 0.6, 1, 0.44)}
    </svg>
  );
}
