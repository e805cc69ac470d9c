import './full-sync.css';
import type { NodeView } from '@slotscope/sim-core/view';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useFrame, useWorldAt } from '../../player/hooks.ts';
import { shardStyle } from '../../stage/shard-colour.ts';
import type { FigureProps } from '../figure.ts';
import { HostBox, isSameValue, KeyChips } from '../host-box/HostBox.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { PHASES, readSync, SYNC_EVENTS, type Sync } from './read-sync.ts';

const kilobytes = (bytes: number): number => Math.round(bytes / 1024);

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-full-sync');
  const world = useWorldAt(useCoarseTime());
  const events = useEventsSoFar(...SYNC_EVENTS);
  const replica = [...world.nodes.values()].find(({ name, master }) => master && name === (options.replica ?? name));
  const master = world.nodes.get(replica?.master ?? '');
  if (!replica || !master) return <p className="muted">{t('empty')}</p>;
  const sync = readSync(events, master.name, replica.name);
  const box = (node: NodeView): ReactElement => (
    <HostBox world={world} node={node}>
      <KeyChips keys={node.keys} isMarked={(key) => !isSameValue(node.keys.get(key), master.keys.get(key))} />
      <p className="full-sync-offset muted">{t('offset', { offset: node.offset })}</p>
    </HostBox>
  );
  return (
    <div className="host-box-figure" style={shardStyle(world, master.name)}>
      <ol className="full-sync-phases">
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === sync.phase ? 'step' : undefined}>
            {t(`phase.${phase}`)}
          </li>
        ))}
      </ol>
      <div className="full-sync-hosts">
        {box(master)}
        <Wire sync={sync} />
        {box(replica)}
      </div>
      <Gauge sync={sync} master={master.name} replica={replica.name} />
    </div>
  );
}

function Wire({ sync: { phase, snapshot, dropped, attempt } }: { sync: Sync }): ReactElement {
  const { t } = useTranslation('figure-full-sync');
  const parcel = useRef<HTMLDivElement>(null);
  useFrame((timeMs) => {
    const share = snapshot?.crossingMs ? Math.min(1, (timeMs - snapshot.sentAt) / snapshot.crossingMs) : 0;
    parcel.current?.style.setProperty('--crossed', String(phase === 'snapshot' ? share : 1));
  });
  return (
    <div className="full-sync-wire" data-dropped={dropped !== undefined}>
      <div className="full-sync-track">
        {snapshot && (phase === 'snapshot' || phase === 'loaded') && (
          <div ref={parcel} className="full-sync-parcel">
            RDB
          </div>
        )}
      </div>
      <p className={dropped ? 'broken' : 'muted'}>
        {dropped ? t('dropped') : t(`wire.${phase}`, { offset: snapshot?.offset })}
      </p>
      {attempt > 1 && <p className="between">{t('attempt', { attempt })}</p>}
    </div>
  );
}

function Gauge({ sync, master, replica }: { sync: Sync; master: string; replica: string }): ReactElement {
  const { t } = useTranslation('figure-full-sync');
  const isOver = sync.dropped === 'output-buffer';
  const { usedBytes = 0, limitBytes = 0 } = sync.buffer ?? {};
  const scaleBytes = Math.max(usedBytes, limitBytes, 1) * 1.1;
  return (
    <div className="full-sync-gauge" data-over={isOver}>
      <p>{t('buffer', { master, replica })}</p>
      <div className="full-sync-bar">
        <div style={{ width: `${(100 * usedBytes) / scaleBytes}%` }} />
        {limitBytes > 0 && <i style={{ left: `${(100 * limitBytes) / scaleBytes}%` }} />}
      </div>
      <p className="full-sync-scale">
        <b>{t(isOver ? 'overflowed' : 'used', { kb: kilobytes(usedBytes) })}</b>
        {limitBytes > 0 && <span className="broken">{t('limit', { kb: kilobytes(limitBytes) })}</span>}
      </p>
    </div>
  );
}
