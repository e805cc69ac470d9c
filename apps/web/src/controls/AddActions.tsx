import type { Scenario } from '@slotscope/sim-core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { act } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { firstFreeName, replicaStep } from './free-name.ts';
import { Action, Group } from './parts.tsx';
import { masterNear, type Target } from './target.ts';

const LETTERS = 26;

/** A to Z, then AA, as the topology names its masters. */
function lettered(number: number): string {
  const last = String.fromCharCode('A'.charCodeAt(0) + ((number - 1) % LETTERS));
  return number > LETTERS ? lettered(Math.floor((number - 1) / LETTERS)) + last : last;
}

/** An app that starts later has the options of the first, but for its weights, which go by address here. */
function launch(name: string, [first]: Scenario['apps']): void {
  const options = Object.entries(first?.client ?? {}).filter(([, value]) => typeof value !== 'object');
  const value = options.length > 0 ? { client: Object.fromEntries(options) } : {};
  void act({ launch: name }, [{ set: ['apps', name], value }]);
}

export function AddActions({ world, host }: Target): ReactElement {
  const { t } = useTranslation();
  const scenario = useScenario();
  const { topology, apps } = scenario;
  const master = masterNear({ world, host });
  const isCluster = topology.kind === 'cluster';
  const freeName = (nameOf: (number: number) => string): string => firstFreeName(world, scenario, nameOf);

  return (
    <Group title={t('act.add')}>
      <div className="control-row">
        {(isCluster || topology.kind === 'independent') && (
          <Action onPress={() => act({ join: freeName(isCluster ? lettered : (number) => `N${number}`) })}>
            {t('act.add-master')}
          </Action>
        )}
        {master && (
          <Action onPress={() => act(replicaStep(world, scenario, master))}>
            {t('act.add-replica', { master: master.name })}
          </Action>
        )}
        <Action
          onPress={() =>
            launch(
              freeName((number) => `app${number}`),
              apps,
            )
          }
        >
          {t('act.add-app')}
        </Action>
      </div>
    </Group>
  );
}
