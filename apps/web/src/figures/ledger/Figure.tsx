import { configEpochOf, sidesOf, type World } from '@slotscope/sim-core/view';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useRecording, useWorldAt } from '../../player/hooks.ts';
import { formatValue } from '../../wording/value.ts';
import type { FigureProps } from '../figure.ts';
import { NodeToken } from '../Seats.tsx';
import { useEventsSoFar } from '../use-events.ts';
import { type Entry, FATES, readLedger } from './read-ledger.ts';
import './ledger.css';

const MOST_TILES = 48;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-ledger');
  const nowMs = useCoarseTime();
  const world = useWorldAt(nowMs);
  const { violations } = useRecording().result;
  const events = useEventsSoFar(
    'link.cut',
    'node.crashed',
    'node.started',
    'node.promoted',
    'replication.following',
    'replication.advanced',
    'key.written',
    'command.replied',
  );
  const ledger = useMemo(
    () =>
      readLedger(
        events,
        violations.filter(({ at }) => at <= nowMs),
      ),
    [events, violations, nowMs],
  );
  const entries = ledger.filter(({ key }) => key === (options.key ?? key));
  if (entries.length === 0) return <p className="muted">{t('empty')}</p>;

  const promoted = events.flatMap((event) => (event.type === 'node.promoted' ? event.node : []));
  const sides = new Set([...entries.map(({ node }) => node), ...(options.rival ? [options.rival] : []), ...promoted]);
  return (
    <div className="scaled-figure">
      <div>
        <div className="ledger-trunk">
          <span className="muted">{t('before')}</span>
          <Tiles entries={entries.filter(({ isBeforeFault }) => isBeforeFault)} />
        </div>
        <div className="ledger-sides" data-split={sidesOf(world).length > 1}>
          {[...sides].map((name) => (
            <div key={name} className="ledger-side">
              <Heading world={world} name={name} keyName={options.key} />
              <Tiles entries={entries.filter(({ node, isBeforeFault }) => node === name && !isBeforeFault)} />
            </div>
          ))}
        </div>
        <p className="ledger-totals">
          {FATES.map((fate) => (
            <span key={fate}>
              <b className="ledger-tile" data-fate={fate}>
                {entries.filter((entry) => entry.fate === fate).length}
              </b>
              {t(`fates.${fate}`)}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}

function Heading({ world, name, keyName }: { world: World; name: string; keyName?: string }): ReactElement {
  const { t } = useTranslation('figure-ledger');
  const node = world.nodes.get(name);
  const epoch = node && !node.master ? configEpochOf(node) : undefined;
  const value = node?.keys.get(keyName ?? '')?.value;
  return (
    <p className="ledger-heading">
      <NodeToken world={world} name={name} />
      <span>
        <b>{node?.master ? t('replica', { master: node.master }) : t('master')}</b>
        {epoch !== undefined && ` · ${t('epoch', { epoch })}`}
        <br />
        <code>{value && `${keyName} = ${formatValue(value)}`}</code>
      </span>
    </p>
  );
}

function Tiles({ entries }: { entries: readonly Entry[] }): ReactElement {
  return (
    <p className="ledger-tiles">
      {entries.length > MOST_TILES && <span className="muted">+{entries.length - MOST_TILES}</span>}
      {entries.slice(-MOST_TILES).map(({ id, fate, count }) => (
        <span key={id} className="ledger-tile" data-fate={fate}>
          {fate === 'refused' ? '–' : (count ?? '✓')}
        </span>
      ))}
    </p>
  );
}
