import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { act, edit } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { hostName } from '../wording/format.ts';
import { actAndShow } from './act-and-show.ts';
import { choose, useChoices, writtenSeconds } from './choices.ts';
import { NumberField, Select, Switch, TextField } from './fields.tsx';
import { Action, Group } from './parts.tsx';
import { DAY_SECONDS, type NumberRule } from './read-number.ts';
import { outcomesOf } from './step-outcomes.ts';
import type { Target } from './target.ts';

/** Longer than a failover at Redis's defaults, so that there is time to make one. */
const USUAL_HOLD_SECONDS = 60;
const LONGEST_SHOWN_MS = 2000;
const SECONDS: NumberRule = { unit: 's', min: 0, max: DAY_SECONDS, decimals: 3 };
const OUTCOMES = ['hold.began', 'lock.waiting', 'lock.gave-up'];

export function startTraffic(app: string): void {
  void act({ app, traffic: { keys: 100, writes: 0.5 }, every: '100ms' });
}

export function takeLock(app: string): void {
  const { lock, holdSeconds = USUAL_HOLD_SECONDS, leaseSeconds, waitSeconds, carriesOn } = useChoices.getState();
  const [hold, lease, wait] = [holdSeconds, leaseSeconds, waitSeconds].map(writtenSeconds);
  void actAndShow(
    { app, lock, hold, lease, wait, onLost: carriesOn ? 'ignore' : undefined },
    (event) => OUTCOMES.includes(event.type) && 'lock' in event && event.app === app && event.lock === lock,
    LONGEST_SHOWN_MS,
  );
}

export function AppActions({ world, host }: Target): ReactElement {
  const { t } = useTranslation();
  const choices = useChoices();
  const apps = [...world.apps.keys()];
  const app = [host, choices.app].find((name) => name && apps.includes(name)) ?? `${apps[0]}`;
  const isRunning = world.apps.get(app)?.status !== 'crashed';
  function chooseApp(name: string): void {
    choose({ app: name });
    if (host === app) useSelection.setState({ selection: { host: name } });
  }
  return (
    <Group title={t('act.apps')}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (isRunning) takeLock(app);
        }}
      >
        <div className="control-row">
          <Select
            label={t('act.app')}
            value={app}
            options={apps.map((name) => [name, hostName(name)])}
            onChoose={chooseApp}
          />
          <TextField
            label={t('act.lock')}
            value={choices.lock}
            problemOf={(text) => (text.trim() === '' ? t('act.lock-needed') : undefined)}
            onCommit={(text) => choose({ lock: text.trim() })}
          />
        </div>
        <div className="control-row">
          <NumberField
            label={t('act.hold')}
            value={choices.holdSeconds ?? USUAL_HOLD_SECONDS}
            rule={SECONDS}
            onCommit={(holdSeconds) => choose({ holdSeconds })}
          />
          <NumberField
            label={t('act.lease')}
            value={choices.leaseSeconds}
            placeholder={t('act.watchdog')}
            rule={{ ...SECONDS, min: 0.001 }}
            onCommit={(leaseSeconds) => choose({ leaseSeconds })}
          />
          <NumberField
            label={t('act.wait')}
            value={choices.waitSeconds}
            placeholder={t('act.for-ever')}
            rule={SECONDS}
            onCommit={(waitSeconds) => choose({ waitSeconds })}
          />
        </div>
        <Switch label={t('act.carry-on')} value={choices.carriesOn} onChoose={(carriesOn) => choose({ carriesOn })} />
        <div className="control-row">
          <button type="submit" className="button primary" aria-disabled={!isRunning}>
            {t('act.take-lock')}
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
