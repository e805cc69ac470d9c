import { keyOfName, type World } from '@slotscope/sim-core/view';
import { type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { keySlot } from 'redisson-ts/core';
import { KeyLink } from '../internals/from-run/KeyLink.tsx';
import { useRecording } from '../player/hooks.ts';
import { LiveText } from '../player/LiveText.tsx';
import { inspect } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { shardStyle } from '../stage/shard-colour.ts';
import { formatTtl } from '../wording/format.ts';
import { formatValue, formatValueSize } from '../wording/value.ts';
import { copyState, type KeyRow, lastWrite, masterOf } from './key-rows.ts';

interface KeyLineProps {
  world: World;
  row: KeyRow;
  hasSlots: boolean;
}

/** The cells of one row. */
export function KeyLine({ world, row, hasSlots }: KeyLineProps): ReactElement {
  const { t } = useTranslation();
  const { history } = useRecording();
  const { key, stored } = row;
  const value = formatValue(stored.value);
  const askWhy = (): void => {
    const write = lastWrite(history.events, row, usePlayer.getState().timeMs);
    if (write) inspect({ event: write.id });
  };
  return (
    <>
      <td>
        <button type="button" className="mono key-name" title={key} onClick={askWhy}>
          {key || '""'}
        </button>
        {hasSlots && <small className="muted">{t('keyspace.slot', { slot: keySlot(keyOfName(key)) })}</small>}
      </td>
      <td className="key-value">
        <div className="mono" title={value}>
          {value}
        </div>
        <small className="muted">{`${stored.value.type} · ${formatValueSize(stored.value)}`}</small>
        <Suspense>
          <KeyLink node={row.holder.name} name={key} />
        </Suspense>
      </td>
      <td className="mono">
        <LiveText as="span" textAt={(timeMs) => formatTtl(stored, timeMs) || '–'} />
      </td>
      <Copies world={world} row={row} />
    </>
  );
}

function Copies({ world, row }: Omit<KeyLineProps, 'hasSlots'>): ReactElement {
  const { t } = useTranslation();
  const { master, key } = row;
  const masterState = master.status === 'crashed' ? 'down' : master.keys.has(key) ? 'same' : 'lacks';
  const replicas = [...world.nodes.values()]
    .filter((node) => node !== master && masterOf(world, node) === master)
    .map((node) => ({ node, state: copyState(world, row, node) }))
    // Where there is no room for all, the ones that disagree matter most.
    .sort((a, b) => Number(a.state === 'same') - Number(b.state === 'same'));
  return (
    <td className="copies" style={shardStyle(world, master.name)}>
      {[{ node: master, state: masterState }, ...replicas].map(({ node, state }) => {
        const copy = node.keys.get(key);
        return (
          <span
            key={node.name}
            data-state={state}
            data-master={node === master || undefined}
            title={copy ? formatValue(copy.value) : t('keyspace.absent')}
          >
            {node === master && state === 'same' ? node.name : t(`keyspace.copy.${state}`, { node: node.name })}
          </span>
        );
      })}
    </td>
  );
}
