import './lock-copies.css';
import type { NodeView } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import type { FigureProps } from '../figure.ts';
import { HostBox } from '../host-box/HostBox.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { Holders, Padlock } from './Holders.tsx';
import { COPY_EVENTS, firstLock, readCopies, readWaits } from './read-copies.ts';

const MESSAGES = 'figure-lock-copies';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation(MESSAGES);
  const world = useWorldAt(useCoarseTime());
  const events = useEventsSoFar(...COPY_EVENTS);
  const lock = options.lock ?? firstLock(events);
  const copies = readCopies(world, events, lock);
  const waits = readWaits(events, lock);
  const servers = [...world.nodes.values()].filter(({ watching }) => !watching);
  const served = events.find((event) => event.type === 'script.ran' && event.keys.includes(lock));
  const shard = (world.nodes.get(served?.node ?? '') ?? servers[0])?.shard;

  const waitOf = (app: string): ReactElement | undefined => {
    const wait = waits.get(app);
    if (!wait) return undefined;
    if (wait.count === undefined) return <p className="between">{t('waiting')}</p>;
    return <p className={wait.count > 0 ? 'good' : 'broken'}>{t('counted', { replicas: wait.count })}</p>;
  };
  const feedOf = ({ name, master, masterLinkUp }: NodeView): ReactElement | undefined => {
    if (master === null) return undefined;
    const isFed = masterLinkUp && !world.cuts.some(({ from, to }) => from === master && to === name);
    return <p className={isFed ? 'muted' : 'broken'}>{t(isFed ? 'fed' : 'starved', { master })}</p>;
  };
  return (
    <div className="host-box-figure">
      <Holders world={world} lock={lock} messages={MESSAGES} detail={waitOf} />
      <div className="lock-copies-nodes">
        {servers
          .filter((node) => node.shard === shard)
          .map((node) => (
            <HostBox key={node.name} world={world} node={node}>
              <Padlock world={world} copy={copies.get(node.name)} free={t('no-copy')} />
              {feedOf(node)}
            </HostBox>
          ))}
      </div>
    </div>
  );
}
