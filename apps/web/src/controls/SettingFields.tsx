import { SETTING_NAMES, settingProblem } from '@slotscope/sim-core/settings';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { edit } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { NumberField, Select, Switch, TextField } from './fields.tsx';
import { Group } from './parts.tsx';
import { CLIENT_SETTINGS, SERVER_SETTINGS, type Setting, settingsFor } from './settings.ts';

interface SettingFieldProps {
  setting: Setting;
  /** As the scenario has it, if it does. */
  value: unknown;
  note?: string;
  /** Undefined goes back to the default. */
  onSet(value: Setting['usual'] | undefined): Promise<boolean>;
}

export function SettingField({
  setting: { name, usual, rule, options = [] },
  value,
  note,
  onSet,
}: SettingFieldProps): ReactElement {
  const { t } = useTranslation();
  const usualText =
    typeof usual === 'boolean' ? t(usual ? 'setup.on' : 'setup.off') : [usual, rule?.unit].join(' ').trim();
  const labelled = {
    label: name === 'checkLockSyncedSlaves' ? t('setup.wait') : name,
    hint: [t(`setting.${name}`), t('setup.usual', { value: usualText }), note].join(' ').trim(),
  };
  const set = (chosen: Setting['usual'] | undefined): Promise<boolean> => onSet(chosen === usual ? undefined : chosen);
  if (typeof usual === 'boolean')
    return <Switch {...labelled} value={/^(true|yes)$/i.test(`${value ?? usual}`)} onChoose={set} />;
  if (rule)
    return (
      <NumberField {...labelled} value={Number(value ?? usual)} placeholder={`${usual}`} rule={rule} onCommit={set} />
    );
  const chosen = options.find((option) => option.toLowerCase() === `${value}`.toLowerCase()) ?? `${usual}`;
  return <Select {...labelled} value={chosen} options={options.map((option) => [option, option])} onChoose={set} />;
}

export function ClientFields(): ReactElement {
  const { t } = useTranslation();
  const { topology, apps } = useScenario();
  return (
    <Group title={t('setup.client')}>
      {settingsFor(topology.kind, CLIENT_SETTINGS).map((setting) => {
        const values = apps.map(({ client }) => (client as Record<string, unknown>)[setting.name] ?? setting.usual);
        return (
          <SettingField
            key={setting.name}
            setting={setting}
            value={values[0]}
            note={new Set(values).size > 1 ? t('setup.apps-differ') : undefined}
            onSet={(value) => edit(apps.map(({ name }) => ({ set: ['apps', name, 'client', setting.name], value })))}
          />
        );
      })}
    </Group>
  );
}

export function ServerFields(): ReactElement {
  const { t } = useTranslation();
  const { topology, config, nodes } = useScenario();
  const [added, setAdded] = useState<string[]>([]);
  const listed = settingsFor(topology.kind, SERVER_SETTINGS);
  const unlisted = SETTING_NAMES.filter((name) => !listed.some((setting) => setting.name === name));
  const others = [...new Set([...added, ...Object.keys(config)])].filter((name) => unlisted.includes(name));
  const set = (name: string, value: unknown): Promise<boolean> => edit([{ set: ['config', name], value }]);
  return (
    <Group title={t('setup.server')}>
      {listed.map((setting) => (
        <SettingField
          key={setting.name}
          setting={setting}
          value={config[setting.name]}
          note={Object.values(nodes).some((node) => setting.name in node.config) ? t('setup.nodes-differ') : undefined}
          onSet={(value) => set(setting.name, value)}
        />
      ))}
      {others.map((name) => (
        <TextField
          key={name}
          label={name}
          value={config[name] ?? ''}
          placeholder={t('setup.unset')}
          problemOf={(text) => {
            const reason = text.trim() === '' ? undefined : settingProblem(name, text.trim());
            return reason && t('setup.refused', { reason });
          }}
          onCommit={(text) => set(name, text.trim() || undefined)}
        />
      ))}
      <AnotherSetting
        names={unlisted.filter((name) => !others.includes(name))}
        onAdd={(name) => setAdded([...added, name])}
      />
    </Group>
  );
}

function AnotherSetting({
  names,
  onAdd,
}: {
  names: readonly string[];
  onAdd(name: string): void;
}): ReactElement | null {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState('');
  const name = names.includes(chosen) ? chosen : names[0];
  if (name === undefined) return null;
  return (
    <div className="control-row another">
      <Select
        label={t('setup.another')}
        value={name}
        options={names.map((each) => [each, each])}
        onChoose={setChosen}
      />
      <button type="button" className="button" onClick={() => onAdd(name)}>
        {t('setup.add')}
      </button>
    </div>
  );
}
