import './redlock.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { hostName } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { HostBox } from '../host-box/HostBox.tsx';
import { appStyle, Holders, Padlock } from '../lock-copies/Holders.tsx';
import { firstLock, readCopies } from '../lock-copies/read-copies.ts';
import { majorityOf } from '../majority.ts';
import { useEventsSoFar } from '../use-events.ts';
import { readGrants } from './read-grants.ts';

const MESSAGES = 'figure-redlock';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation(MESSAGES);
  const timeMs = useCoarseTime();
  const world = useWorldAt(timeMs);
  const scripts = useEventsSoFar('script.ran');
  const lock = options.lock ?? firstLock(scripts);
  const copies = readCopies(world, scripts, lock);
  const nodes = [...world.nodes.values()];
  const majority = majorityOf(nodes.length);
  const tally = (app: string): ReactElement => {
    const grants = readGrants(world, app, lock).length;
    return <p className={grants >= majority ? 'good' : 'muted'}>{t('tally', { grants, majority })}</p>;
  };
  return (
    <div className="host-box-figure">
      <Holders world={world} lock={lock} messages={MESSAGES} detail={tally} />
      <div className="redlock-nodes">
        {nodes.map((node) => {
          const skewMs = world.skews.get(node.name) ?? 0;
          return (
            <div key={node.name}>
              <HostBox world={world} node={node}>
                <Padlock world={world} copy={copies.get(node.name)} free={t('free')} />
                <p className={skewMs ? 'redlock-clock broken' : 'redlock-clock muted'}>
                  <Dial wallMs={timeMs + skewMs} /> {Math.floor((timeMs + skewMs) / 1000)} s
                </p>
              </HostBox>
              {[...world.apps.keys()].map((app) => {
                const isCounted = readGrants(world, app, lock).includes(node.name);
                const isCut = world.cuts.some(({ from, to }) => from === app && to === node.name);
                const state = isCounted
                  ? copies.get(node.name)?.app === app
                    ? 'granted'
                    : 'stale'
                  : isCut
                    ? 'cut'
                    : '';
                return (
                  <p key={app} className="redlock-vote" data-state={state} style={appStyle(world, app)}>
                    {state && t(`vote.${state}`, { app: hostName(app) })}
                  </p>
                );
              })}
            </div>
          );
        })}
      </div>
      <p className="redlock-legend muted">{t('legend')}</p>
    </div>
  );
}

/** A second hand. */
function Dial({ wallMs }: { wallMs: number }): ReactElement {
  return (
    <svg viewBox="-8 -8 16 16" aria-hidden="true">
      <circle r="7" />
      <path d="M0 0V-6" transform={`rotate(${(360 * wallMs) / 60_000})`} />
    </svg>
  );
}
