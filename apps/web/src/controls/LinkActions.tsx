import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toggled } from '../player/selection.ts';
import { act } from '../sandbox/changes.ts';
import { formatDuration, hostName } from '../wording/format.ts';
import { choose, inflict, useChoices } from './choices.ts';
import { Select } from './fields.tsx';
import { Action, FoldedGroup, Group } from './parts.tsx';
import { hostsOf, type Target } from './target.ts';

const LATENCIES_MS = [20, 200, 1000, 5000, 20_000];

/** A replica's master, or a master's replica: the link that is most worth breaking. */
function likelyPeer({ world, host }: Target): string | undefined {
  return world.nodes.get(host)?.master ?? [...world.nodes.values()].find(({ master }) => master === host)?.name;
}

export function LinkActions({ world, host }: Target): ReactElement {
  const { t } = useTranslation();
  const { peer: chosen, latencyMs } = useChoices();
  const names = hostsOf(world).filter((name) => name !== host);
  const peer = [chosen, likelyPeer({ world, host })].find((name) => name && names.includes(name)) ?? `${names[0]}`;
  const link = [host, peer];
  const faults = [...world.cuts, ...world.slowLinks];
  const isOnLink = ({ from, to }: { from: string; to: string }): boolean => link.includes(from) && link.includes(to);
  const cuts = world.cuts.filter(isOnLink);
  return (
    <Group title={t('act.link', { host: hostName(host) })}>
      <div className="control-row unlabelled">
        <Select
          label={t('act.peer')}
          value={peer}
          options={names.map((name) => [name, hostName(name)])}
          onChoose={(name) => choose({ peer: name })}
        />
        <Action offered={cuts.length < 2} onPress={() => inflict({ cut: link })}>
          {t('act.cut')}
        </Action>
        <Action
          offered={!cuts.some(({ from }) => from === host)}
          hint={t('act.cut-one-way-hint', { from: hostName(host), to: hostName(peer) })}
          onPress={() => inflict({ cut: { from: host, to: peer } })}
        >
          {t('act.cut-one-way')}
        </Action>
      </div>
      <div className="control-row unlabelled">
        <Action onPress={() => inflict({ slow: link, latency: `${latencyMs}ms` })}>{t('act.slow')}</Action>
        <Select
          label={t('act.latency')}
          value={latencyMs}
          options={LATENCIES_MS.map((ms) => [ms, formatDuration(ms)])}
          onChoose={(ms) => choose({ latencyMs: ms })}
        />
        <Action offered={faults.some(isOnLink)} onPress={() => act({ heal: link })}>
          {t('act.heal')}
        </Action>
        <Action offered={faults.length > 0} onPress={() => act({ heal: 'all' })}>
          {t('act.heal-all')}
        </Action>
      </div>
    </Group>
  );
}

export function PartitionActions({ world, host }: Target): ReactElement {
  const { t } = useTranslation();
  const [ticked, setTicked] = useState([host]);
  const hosts = hostsOf(world);
  const group = hosts.filter((name) => ticked.includes(name));
  return (
    <FoldedGroup title={t('act.partition')}>
      <div className="control-chips">
        {hosts.map((name) => (
          <label key={name} className="chip">
            <input type="checkbox" checked={group.includes(name)} onChange={() => setTicked(toggled(group, name))} />
            {hostName(name)}
          </label>
        ))}
      </div>
      <div className="control-row">
        <Action
          offered={group.length > 0 && group.length < hosts.length}
          onPress={() => inflict({ partition: [group] })}
        >
          {t('act.cut-off')}
        </Action>
      </div>
    </FoldedGroup>
  );
}
