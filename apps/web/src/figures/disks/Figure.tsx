import './disks.css';
import type { NodeView, World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { HostBox, isSameValue, KeyChips } from '../host-box/HostBox.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { DISK_EVENTS, readStorage } from './read-disks.ts';

const NODES_SHOWN = 2;

export function Figure({ options }: FigureProps): ReactElement {
  const world = useWorldAt(useCoarseTime());
  const names = options.nodes?.split(/[\s,]+/) ?? [...world.nodes.keys()];
  const nodes = names.flatMap((name) => world.nodes.get(name) ?? []).slice(0, NODES_SHOWN);
  return (
    <div className="host-box-figure disks">
      {nodes.map((node) => (
        <Machine key={node.name} world={world} node={node} />
      ))}
    </div>
  );
}

function Machine({ world, node }: { world: World; node: NodeView }): ReactElement {
  const { t } = useTranslation('figure-disks');
  const { memory, rdb, aof } = readStorage(useEventsSoFar(...DISK_EVENTS), node.name);
  const isUnsynced = (key: string): boolean => !isSameValue(aof?.written.get(key), aof?.synced.get(key));
  const contents = (keys: typeof rdb, absent: string, isMarked?: typeof isUnsynced): ReactElement =>
    keys?.size ? <KeyChips keys={keys} isMarked={isMarked} /> : <p className="muted">{t(keys ? 'no-keys' : absent)}</p>;
  return (
    <HostBox world={world} node={node}>
      <div className="disks-machine">
        <div className="disks-memory">
          <b>{t('memory')}</b>
          {contents(node.status === 'crashed' ? undefined : memory, 'gone')}
        </div>
        <div className="disks-file" data-exists={rdb !== undefined}>
          <b>{t('rdb')}</b>
          {contents(rdb, 'no-file')}
        </div>
        <div className="disks-file" data-exists={aof !== undefined}>
          <b>{t('aof')}</b> {aof?.fsync}
          {contents(aof?.written, 'off', isUnsynced)}
          {[...(aof?.written.keys() ?? [])].some(isUnsynced) && <p className="between">{t('unsynced')}</p>}
        </div>
      </div>
    </HostBox>
  );
}
