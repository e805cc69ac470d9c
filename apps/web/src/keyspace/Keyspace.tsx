import './keyspace.css';
import { isCluster, type World } from '@slotscope/sim-core/view';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useRecording, useWorldAt } from '../player/hooks.ts';
import { perObject } from '../shell/per-object.ts';
import type { Recording } from '../simulation/recording.ts';
import { useKeyFilter } from './filter.ts';
import { KeyLine } from './KeyLine.tsx';
import { filterKeys, type KeyRow, keyRows, readKnownKeys } from './key-rows.ts';

const ROW_PX = 46;

const knownKeysOf = perObject(({ history }: Recording) => readKnownKeys(history.events));

export function Keyspace(): ReactElement {
  const { t } = useTranslation();
  const known = knownKeysOf(useRecording());
  const world = useWorldAt(useCoarseTime());
  const { pattern, chosenNode } = useKeyFilter();
  const node = world.nodes.has(chosenNode) ? chosenNode : '';
  const matching = useMemo(() => filterKeys(known, pattern), [known, pattern]);
  const rows = useMemo(() => keyRows(world, matching, node), [world, matching, node]);
  const stores = [...world.nodes.values()].filter(({ watching }) => !watching);
  return (
    <div className="keyspace">
      <div className="keyspace-filters">
        <input
          className="field mono"
          aria-label={t('keyspace.pattern')}
          placeholder={t('keyspace.pattern-example')}
          spellCheck={false}
          autoCapitalize="off"
          value={pattern}
          onChange={(event) => useKeyFilter.setState({ pattern: event.target.value })}
        />
        <select
          className="field"
          aria-label={t('keyspace.node')}
          value={node}
          onChange={(event) => useKeyFilter.setState({ chosenNode: event.target.value })}
        >
          <option value="">{t('keyspace.all-nodes')}</option>
          {stores.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span className="muted" data-testid="key-count">
          {t('node.keys', { count: rows.length })}
        </span>
      </div>
      {rows.length > 0 ? (
        <KeyTable world={world} rows={rows} />
      ) : (
        <p className="muted">{t(pattern || node ? 'keyspace.no-match' : 'keyspace.empty')}</p>
      )}
    </div>
  );
}

function KeyTable({ world, rows }: { world: World; rows: readonly KeyRow[] }): ReactElement {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 6,
  });
  const hasSlots = isCluster(world);
  return (
    <div ref={scroller} className="key-table">
      <table aria-label={t('sandbox.view.keys')} aria-rowcount={rows.length + 1}>
        <thead>
          <tr className="eyebrow" aria-rowindex={1}>
            {['key', 'value', 'ttl', 'copies'].map((column) => (
              <th key={column}>{t(`keyspace.column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            return (
              row && (
                <tr
                  key={`${row.master.name} ${row.key}`}
                  aria-rowindex={index + 2}
                  style={{ top: start, height: ROW_PX }}
                >
                  <KeyLine world={world} row={row} hasSlots={hasSlots} />
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
