import './reads.css';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { formatDuration, hostName } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { useEventsSoFar } from '../use-events.ts';
import { type Read, readLog } from './read.ts';

const MOST_ROWS = 10;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-reads');
  const world = useWorldAt(useCoarseTime());
  const log = readLog(useEventsSoFar('key.written', 'command.replied'), world, options);
  if (!log?.rows[0]) return <p className="muted">{t('empty')}</p>;

  const shard = world.nodes.get(log.rows[0].node)?.shard;
  const nodes = [...world.nodes.values()].filter((node) => node.shard === shard && !node.watching);
  const rows = log.rows.slice(-MOST_ROWS);
  return (
    <div className="reads" style={{ '--lanes': nodes.length } as CSSProperties}>
      <div className="reads-row reads-head">
        {nodes.map(({ name, master }) => (
          <div key={name}>
            <b>{name}</b> <span className="muted">{t(master === null ? 'master' : 'replica')}</span>
          </div>
        ))}
        <span className="reads-outcome muted">{t('legend')}</span>
      </div>
      {rows.map((row) =>
        'app' in row ? (
          <ReadRow key={row.id} read={row} nodes={nodes.map(({ name }) => name)} />
        ) : (
          <div key={row.id} className="reads-write">
            {t('write', { node: row.node })} <code>{`${log.key} = ${row.value}`}</code>
          </div>
        ),
      )}
    </div>
  );
}

function ReadRow({ read, nodes }: { read: Read; nodes: readonly string[] }): ReactElement {
  const { t } = useTranslation('figure-reads');
  const { app, held, latest, staleMs } = read;
  return (
    <div className="reads-row">
      {nodes.map((node) => (
        <div key={node} className="reads-lane" data-behind={held.get(node) !== latest}>
          <code data-served={node === read.node}>{held.get(node) ?? '(nil)'}</code>
        </div>
      ))}
      <span className={`reads-outcome ${staleMs === undefined ? 'good' : 'broken'}`}>
        {t(staleMs === undefined ? 'fresh' : 'stale', { app: hostName(app), age: formatDuration(staleMs ?? 0) })}
      </span>
    </div>
  );
}
