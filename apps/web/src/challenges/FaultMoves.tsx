import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { choose, inflict, useChoices } from '../controls/choices.ts';
import { NumberField, Select } from '../controls/fields.tsx';
import { LinkActions, PartitionActions } from '../controls/LinkActions.tsx';
import { Action, Group } from '../controls/parts.tsx';
import { hostsOf } from '../controls/target.ts';
import { useCoarseTime, useWorldAt } from '../player/hooks.ts';
import { useSelection } from '../player/selection.ts';
import { seek } from '../player/store.ts';
import { act } from '../sandbox/changes.ts';
import { formatDuration, hostName } from '../wording/format.ts';
import { roleName } from '../wording/node-status.ts';
import { useChallengeMessages } from './messages.ts';
import type { GameProps } from './store.ts';

/** Zero is until the fault is undone. */
const LENGTHS_MS = [0, 1000, 2000, 5000, 10_000, 20_000];

/** The Act panel's faults, as far as the challenge allows them, under the moment at which they would strike. */
export function FaultMoves({ game: { challenge, start } }: Pick<GameProps, 'game'>): ReactElement {
  const t = useChallengeMessages();
  const { t: common } = useTranslation();
  const { faults = [], spare = [], longestFaultMs } = challenge.allow;
  const timeMs = useCoarseTime();
  const whole = useWorldAt(timeMs);
  const unspared = <Host,>(hosts: ReadonlyMap<string, Host>): Map<string, Host> =>
    new Map([...hosts].filter(([name]) => !spare.includes(name)));
  const world = { ...whole, nodes: unspared(whole.nodes), apps: unspared(whole.apps) };
  const hosts = hostsOf(world);
  const { forMs, host: chosen } = useChoices();
  const host = hosts.find((name) => name === chosen) ?? `${hosts[0]}`;
  const status = (world.nodes.get(host) ?? world.apps.get(host))?.status;
  const lengthsMs = LENGTHS_MS.filter((ms) => !longestFaultMs || (ms > 0 && ms <= longestFaultMs));
  return (
    <>
      <Group title={t('make-move')}>
        <div className="control-row">
          <NumberField
            label={t('moment')}
            value={Math.ceil(timeMs) / 1000}
            rule={{ unit: 's', min: 0, max: start.durationMs / 1000, decimals: 3 }}
            onCommit={(seconds = 0) => seek(Math.round(seconds * 1000))}
          />
          <Select
            label={common('act.for')}
            value={forMs}
            options={lengthsMs.map((ms) => [ms, ms === 0 ? common('act.until-undone') : formatDuration(ms)])}
            onChoose={(ms) => choose({ forMs: ms })}
          />
        </div>
        <p className="control-notes muted">{t('moment-hint')}</p>
        <div className="control-row">
          <Select
            label={common('act.target')}
            value={host}
            options={hosts.map((name) => {
              const node = world.nodes.get(name);
              return [name, node ? `${name} · ${roleName(node)}` : hostName(name)];
            })}
            onChoose={(name) => useSelection.setState({ selection: { host: name } })}
          />
          {faults.includes('crash') && (
            <Action onPress={() => (status === 'crashed' ? act({ restart: host }) : inflict({ crash: host }))}>
              {common(status === 'crashed' ? 'act.restart' : 'act.crash')}
            </Action>
          )}
          {faults.includes('freeze') && (
            <Action
              offered={status !== 'crashed'}
              hint={common('act.freeze-hint')}
              onPress={() => (status === 'frozen' ? act({ thaw: host }) : inflict({ freeze: host }))}
            >
              {common(status === 'frozen' ? 'act.thaw' : 'act.freeze')}
            </Action>
          )}
        </div>
      </Group>
      {faults.includes('link') && <LinkActions world={world} host={host} />}
      {faults.includes('partition') && <PartitionActions key={host} world={world} host={host} />}
    </>
  );
}
