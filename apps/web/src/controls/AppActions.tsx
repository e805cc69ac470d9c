import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { edit } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { hostName } from '../wording/format.ts';
import { choose, useChoices, writtenSeconds } from './choices.ts';
import { Select } from './fields.tsx';
import { Action, Group } from './parts.tsx';
import { outcomesOf } from './step-outcomes.ts';
import { ToolFields } from './ToolFields.tsx';
import type { Target } from './target.ts';
import { applyTool, chosenTool, startTraffic, synchronize, toolsFor } from './tools.ts';

export function AppActions({ world, host }: Target): ReactElement {
  const { t } = useTranslation();
  const choices = useChoices();
  const scenario = useScenario();
  const { tool, name } = chosenTool();
  const apps = [...world.apps.keys()];
  const app = [host, choices.app].find((each) => each && apps.includes(each)) ?? `${apps[0]}`;
  const isRunning = world.apps.get(app)?.status !== 'crashed';
  function chooseApp(chosen: string): void {
    choose({ app: chosen });
    if (host === app) useSelection.setState({ selection: { host: chosen } });
  }
  return (
    <Group title={t('act.apps')}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (isRunning) applyTool(app);
        }}
      >
        <div className="control-row">
          <Select
            label={t('act.app')}
            value={app}
            options={apps.map((each) => [each, hostName(each)])}
            onChoose={chooseApp}
          />
          <Select
            label={t('tool.kind')}
            value={tool}
            options={toolsFor(scenario).map((each) => [each, t(`tool.kinds.${each}`)])}
            onChoose={(chosen) => choose({ tool: chosen })}
          />
        </div>
        <ToolFields tool={tool} name={name} />
        <div className="control-row">
          {tool === 'latch' && (
            <>
              <Action
                offered={isRunning}
                onPress={() => synchronize(app, { latch: name, count: useChoices.getState().count })}
              >
                {t('tool.set-count')}
              </Action>
              <Action offered={isRunning} onPress={() => synchronize(app, { latch: name, countDown: true })}>
                {t('tool.count-down')}
              </Action>
            </>
          )}
          <button type="submit" className="button primary" aria-disabled={!isRunning}>
            {t('act.take-lock', { context: tool })}
          </button>
          <TrafficAction app={app} isRunning={isRunning} />
        </div>
      </form>
    </Group>
  );
}

function TrafficAction({ app, isRunning }: { app: string; isRunning: boolean }): ReactElement {
  const { t } = useTranslation();
  const { steps } = useScenario();
  const { firedAtMs } = outcomesOf(useRecording());
  const streams = steps.flatMap((step, position) =>
    step.action === 'traffic' && step.app === app && step.repeat
      ? { position, fromMs: firedAtMs.get(step.id) ?? Number.POSITIVE_INFINITY, untilMs: step.repeat.untilMs }
      : [],
  );
  const flowingAt = (timeMs: number): typeof streams =>
    streams.filter(({ fromMs, untilMs }) => fromMs <= timeMs && timeMs < untilMs);
  const isFlowing = usePlayer(({ timeMs }) => flowingAt(timeMs).length > 0);

  async function stop(): Promise<void> {
    const { timeMs, playing } = usePlayer.getState();
    const value = writtenSeconds(Math.floor(timeMs * 1000) / 1e6);
    usePlayer.setState({ playing: false });
    await edit(
      flowingAt(timeMs).map(({ position }) => ({ set: ['steps', position, 'until'], value })),
      timeMs,
    );
    usePlayer.setState({ playing });
  }

  return (
    <Action
      offered={isFlowing || isRunning}
      hint={t('act.traffic-hint')}
      onPress={() => (isFlowing ? stop() : startTraffic(app))}
    >
      {t(isFlowing ? 'act.stop-traffic' : 'act.start-traffic')}
    </Action>
  );
}
