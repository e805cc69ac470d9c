import './controls.css';
import { countUpTo, isCluster, type World } from '@slotscope/sim-core/view';
import { memo, type ReactElement, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { wordOutcome } from '../i18n/simulator.ts';
import { useChangeTime, useRecording, useWorldAt } from '../player/hooks.ts';
import { usePlayer } from '../player/store.ts';
import { useScenario } from '../sandbox/store.ts';
import { describeStep } from '../wording/step.ts';
import { AddActions } from './AddActions.tsx';
import { AppActions } from './AppActions.tsx';
import { useChoices } from './choices.ts';
import { HostActions } from './HostActions.tsx';
import { LinkActions, PartitionActions } from './LinkActions.tsx';
import { SlotActions } from './SlotActions.tsx';
import { outcomesOf } from './step-outcomes.ts';

/** How long a step's failure stays on the panel, in virtual time. */
const FAILURE_LINGERS_MS = 10_000;

export function ActPanel(): ReactElement {
  // Time seldom changes what can be done, so the stage is drawn first.
  return <Actions world={useDeferredValue(useWorldAt(useChangeTime()))} />;
}

const Actions = memo(function Actions({ world }: { world: World }): ReactElement {
  const chosen = useChoices((choices) => choices.host) ?? '';
  const [first = ''] = world.nodes.keys();
  const target = { world, host: world.nodes.has(chosen) || world.apps.has(chosen) ? chosen : first };
  return (
    <div className="controls act">
      <Failure />
      {world.apps.size > 0 && <AppActions {...target} />}
      <HostActions {...target} />
      {world.nodes.size + world.apps.size > 1 && (
        <>
          <LinkActions {...target} />
          <PartitionActions key={target.host} {...target} />
        </>
      )}
      <AddActions {...target} />
      {isCluster(world) && <SlotActions {...target} />}
    </div>
  );
});

function Failure(): ReactElement | null {
  const { t } = useTranslation();
  const { steps } = useScenario();
  const { failures } = outcomesOf(useRecording());
  const failure = usePlayer(({ timeMs }) => {
    const latest = failures[countUpTo(failures, ({ at }) => at, timeMs) - 1];
    return latest && timeMs <= latest.at + FAILURE_LINGERS_MS ? latest : undefined;
  });
  const step = steps.find(({ id }) => id === failure?.step);
  if (!failure || !step) return null;
  return (
    <p className="control-notice broken" role="alert">
      {t('act.failed', { step: describeStep(step), error: wordOutcome(failure.error) })}
    </p>
  );
}
