import './controls.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { edit } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { writtenSeconds } from './choices.ts';
import { useEditAndFit } from './edit-and-fit.ts';
import { NumberField, TextField } from './fields.tsx';
import { Group } from './parts.tsx';
import { DAY_SECONDS } from './read-number.ts';
import { ClientFields, ServerFields } from './SettingFields.tsx';
import { TopologyFields } from './TopologyFields.tsx';

export function SetupPanel(): ReactElement {
  const { t } = useTranslation();
  const { title, durationMs, network, apps } = useScenario();
  const [notice, editAndFit] = useEditAndFit();
  return (
    <div className="controls">
      <p className="control-notice between" role="status">
        {notice}
      </p>
      <TopologyFields editAndFit={editAndFit} />
      {apps.length > 0 && <ClientFields />}
      <ServerFields />
      <Group title={t('setup.run')}>
        <div className="control-row">
          <TextField
            label={t('setup.title')}
            value={title}
            onCommit={(text) => edit([{ set: ['title'], value: text.trim() || undefined }])}
          />
        </div>
        <NumberField
          label={t('setup.duration')}
          value={durationMs / 1000}
          rule={{ unit: 's', min: 1, max: DAY_SECONDS, decimals: 3 }}
          onCommit={(seconds = 0) =>
            editAndFit([{ set: ['duration'], value: writtenSeconds(seconds) }], Math.min(durationMs, seconds * 1000))
          }
        />
        {(['latency', 'jitter'] as const).map((name) => (
          <NumberField
            key={name}
            label={t(`setup.${name}`)}
            hint={t(`setup.${name}-hint`)}
            value={network[`${name}Ms`]}
            rule={{ unit: 'ms', min: 0, max: 60_000, decimals: 3 }}
            onCommit={(ms) => edit([{ set: ['network', name], value: `${ms}ms` }])}
          />
        ))}
      </Group>
    </div>
  );
}
