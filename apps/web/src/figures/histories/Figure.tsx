import './histories.css';
import { groups, max, min } from 'd3-array';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { HostBox } from '../host-box/HostBox.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { HISTORY_EVENTS, type Line, readHistories } from './read-histories.ts';

const short = (replid: string): string => replid.slice(0, 6);

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-histories');
  const world = useWorldAt(useCoarseTime());
  const servers = [...world.nodes.values()].filter(({ watching }) => !watching);
  const shard = (world.nodes.get(options.node ?? '') ?? servers[0])?.shard;
  const nodes = servers.filter((node) => node.shard === shard);
  const { lines, positions } = readHistories(
    useEventsSoFar(...HISTORY_EVENTS),
    nodes.map(({ name }) => name),
  );
  const lastOffset = max(lines, ({ toOffset }) => toOffset) || 1;
  const percent = (offset: number): string => `${(100 * offset) / lastOffset}%`;
  const span = (from: number, to: number): CSSProperties => ({ left: percent(from), width: percent(to - from) });
  const laneOf = (replid: string | undefined): number => lines.findIndex((line) => line.replid === replid);
  const colour = (replid: string): CSSProperties => ({ color: `var(--shard-${(laneOf(replid) * 2) % 6})` });
  const id = (replid: string | undefined): ReactElement =>
    replid ? <b style={colour(replid)}>{short(replid)}</b> : <span className="muted">000000</span>;

  const lane = ({ replid, parent, fromOffset, toOffset }: Line, index: number): ReactElement => {
    const forkOffset = min(lines, (line) => (line.parent === replid ? line.fromOffset : undefined)) ?? toOffset;
    const standing = [...positions].filter(([, position]) => position.replid === replid);
    return (
      <div key={replid} className="histories-lane" style={colour(replid)}>
        <b className="histories-name mono">{short(replid)}</b>
        <i className="histories-line" style={span(fromOffset, toOffset)} />
        {toOffset > forkOffset && <i className="histories-line broken" style={span(forkOffset, toOffset)} />}
        {parent && (
          <i
            className="histories-fork"
            style={{ left: percent(fromOffset), height: `${100 * (index - laneOf(parent))}%` }}
          >
            <span>{t('fork', { offset: fromOffset })}</span>
          </i>
        )}
        {groups(standing, ([, { offset }]) => offset).map(([offset, here]) => (
          <span key={offset} className="histories-pin" style={{ left: percent(offset) }}>
            <b>{here.map(([name]) => name).join(', ')}</b>
          </span>
        ))}
      </div>
    );
  };

  return (
    <div className="host-box-figure">
      <div className="histories-graph">{lines.map(lane)}</div>
      <div className="histories-nodes">
        {nodes.map((node) => {
          const { replid, replid2, offset = 0 } = positions.get(node.name) ?? {};
          return (
            <HostBox key={node.name} world={world} node={node}>
              <dl className="mono">
                <dt>replid</dt>
                <dd>{id(replid)}</dd>
                <dt>replid2</dt>
                <dd>{id(replid2)}</dd>
                <dt>offset</dt>
                <dd>{offset}</dd>
              </dl>
            </HostBox>
          );
        })}
      </div>
    </div>
  );
}
