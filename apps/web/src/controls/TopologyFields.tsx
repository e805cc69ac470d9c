import type { Scenario } from '@slotscope/sim-core';
import { LIMITS } from '@slotscope/sim-core/limits';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useScenario } from '../sandbox/store.ts';
import type { EditAndFit } from './edit-and-fit.ts';
import { NumberField, Select } from './fields.tsx';
import { Group } from './parts.tsx';
import type { Kind } from './settings.ts';

const KINDS: readonly Kind[] = ['cluster', 'sentinel', 'replication', 'standalone', 'independent'];

/** Each size, with the most that it can be beside the others. */
function sizesOf(topology: Scenario['topology']): [name: string, value: number, max: number][] {
  const most = LIMITS.nodes;
  switch (topology.kind) {
    case 'cluster':
      return [
        ['masters', topology.masters, Math.floor(most / (1 + topology.replicas))],
        ['replicas', topology.replicas, Math.floor(most / topology.masters) - 1],
      ];
    case 'sentinel':
      return [
        ['replicas', topology.replicas, most - 1 - topology.sentinels],
        ['sentinels', topology.sentinels, most - 1 - topology.replicas],
        ['quorum', topology.quorum, most],
      ];
    case 'replication':
      return [['replicas', topology.replicas, most - 1]];
    case 'independent':
      return [['nodes', topology.nodes, most]];
    case 'standalone':
      return [];
  }
}

export function TopologyFields({ editAndFit }: { editAndFit: EditAndFit }): ReactElement {
  const { t } = useTranslation();
  const { topology } = useScenario();
  return (
    <Group title={t('setup.topology')}>
      <div className="control-row unlabelled">
        <Select
          label={t('setup.kind')}
          hint={t(`setup.kind-hint.${topology.kind}`)}
          value={topology.kind}
          options={KINDS.map((kind) => [kind, t(`setup.kinds.${kind}`)])}
          onChoose={(kind) => editAndFit([{ set: ['topology'], value: { kind } }])}
        />
      </div>
      <div className="control-row" key={topology.kind}>
        {sizesOf(topology).map(([name, value, max]) => (
          <NumberField
            key={name}
            label={t(name === 'replicas' && topology.kind === 'cluster' ? 'setup.replicas-each' : `setup.${name}`)}
            value={value}
            rule={{ min: name === 'replicas' ? 0 : 1, max }}
            onCommit={(size) => editAndFit([{ set: ['topology', name], value: size }])}
          />
        ))}
      </div>
    </Group>
  );
}
