import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSelection } from '../player/selection.ts';
import { act } from '../sandbox/changes.ts';
import { formatDuration, hostName } from '../wording/format.ts';
import { roleName } from '../wording/node-status.ts';
import { choose, inflict, useChoices, writtenSeconds } from './choices.ts';
import { Select } from './fields.tsx';
import { Action, Group } from './parts.tsx';
import { hostsOf, type Target } from './target.ts';

const LENGTHS_MS = [0, 1000, 5000, 10_000, 20_000, 40_000, 60_000];
const SKEWS_MS = [3_600_000, 40_000, 5000, -5000, -40_000, -3_600_000];

export function HostActions({ world, host }: Target): ReactElement {
  const { t } = useTranslation();
  const { forMs, skewMs } = useChoices();
  const status = (world.nodes.get(host) ?? world.apps.get(host))?.status;
  const isFrozen = status === 'frozen';
  return (
    <Group title={t('act.host')}>
      <div className="control-row">
        <Select
          label={t('act.target')}
          value={host}
          options={hostsOf(world).map((name) => {
            const node = world.nodes.get(name);
            return [name, node ? `${name} · ${roleName(node)}` : hostName(name)];
          })}
          onChoose={(name) => useSelection.setState({ selection: { host: name } })}
        />
        <Select
          label={t('act.for')}
          value={forMs}
          options={LENGTHS_MS.map((ms) => [ms, ms === 0 ? t('act.until-undone') : formatDuration(ms)])}
          onChoose={(ms) => choose({ forMs: ms })}
        />
      </div>
      <div className="control-row">
        <Action offered={status !== 'crashed'} hint={t('act.crash-hint')} onPress={() => inflict({ crash: host })}>
          {t('act.crash')}
        </Action>
        <Action
          offered={status !== 'crashed'}
          hint={t('act.freeze-hint')}
          onPress={() => (isFrozen ? act({ thaw: host }) : inflict({ freeze: host }))}
        >
          {t(isFrozen ? 'act.thaw' : 'act.freeze')}
        </Action>
        <Action onPress={() => act({ restart: host })}>{t('act.restart')}</Action>
        {world.nodes.has(host) && (
          <Action hint={t('act.restart-empty-hint')} onPress={() => act({ restart: host, disk: 'lost' })}>
            {t('act.restart-empty')}
          </Action>
        )}
      </div>
      <div className="control-row unlabelled">
        <Action onPress={() => inflict({ skew: host, by: writtenSeconds(skewMs / 1000) })}>{t('act.skew')}</Action>
        <Select
          label={t('act.skew-by')}
          value={skewMs}
          options={SKEWS_MS.map((ms) => [
            ms,
            t(ms > 0 ? 'act.ahead' : 'act.back', { time: formatDuration(Math.abs(ms)) }),
          ])}
          onChoose={(ms) => choose({ skewMs: ms })}
        />
      </div>
    </Group>
  );
}
