import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeTime, useRecording } from '../player/hooks.ts';
import type { Speed } from '../player/pacing.ts';
import { setSpeed, stepEvent, togglePlaying, usePlayer } from '../player/store.ts';
import { Icon } from '../shell/Icon.tsx';
import { describeEvent } from '../wording/event.ts';
import { Clock } from './Clock.tsx';

const SPEEDS: readonly Speed[] = ['auto', 0.001, 0.01, 1, 5, 20];

export function Transport(): ReactElement {
  const { t } = useTranslation();
  const { durationMs } = useRecording();
  const playing = usePlayer((player) => player.playing);
  const atStart = usePlayer(({ timeMs }) => timeMs === 0);
  const atHorizon = usePlayer(({ timeMs, horizonMs }) => timeMs >= horizonMs);
  const atEnd = usePlayer(({ timeMs }) => timeMs >= durationMs);
  return (
    <section className="transport" aria-label={t('panel.player')}>
      <button
        type="button"
        className="button square"
        aria-label={t('keys.back')}
        disabled={atStart}
        onClick={() => stepEvent('back')}
      >
        <Icon shape="back" />
      </button>
      <button type="button" className="button primary play" disabled={atHorizon && !atEnd} onClick={togglePlaying}>
        <Icon shape={playing ? 'pause' : 'play'} />
        <span className="wide-only">{t(playing ? 'player.pause' : atEnd ? 'player.replay' : 'player.play')}</span>
      </button>
      <button
        type="button"
        className="button square"
        aria-label={t('keys.forward')}
        disabled={atHorizon}
        onClick={() => stepEvent('forward')}
      >
        <Icon shape="forward" />
      </button>
      <Clock />
      <SpeedMenu />
      <Checks />
      <LatestEvent />
    </section>
  );
}

function SpeedMenu(): ReactElement {
  const { t } = useTranslation();
  const speed = usePlayer((player) => player.speed);
  const name = (option: Speed): string =>
    option === 'auto' ? t('player.auto') : option < 1 ? `1/${1 / option}×` : `${option}×`;
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="button">
        <span className="wide-only">{t('player.speed')}</span> {name(speed)}
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="popover" side="top" align="start" sideOffset={6}>
        <DropdownMenu.RadioGroup value={`${speed}`}>
          {SPEEDS.map((option) => (
            <DropdownMenu.RadioItem
              key={option}
              className="menu-item"
              value={`${option}`}
              onSelect={() => setSpeed(option)}
            >
              {name(option)}
            </DropdownMenu.RadioItem>
          ))}
        </DropdownMenu.RadioGroup>
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

/** The checks' verdict so far: each that is broken, then those that this run puts at stake and that still hold. */
function Checks(): ReactElement[] {
  const { t } = useTranslation();
  const { result, spans } = useRecording();
  const found = usePlayer(({ timeMs }) => result.violations.filter(({ at }) => at <= timeMs).length);
  const broken = new Set(
    result.violations
      .toSorted((a, b) => a.at - b.at)
      .slice(0, found)
      .map(({ check }) => check),
  );
  const hasFaults = spans.some(({ kind }) => kind === 'crashed' || kind === 'frozen' || kind === 'cut');
  const atStake = [
    ...(result.holds.length > 0 ? ['mutual-exclusion' as const] : []),
    ...(hasFaults ? ['lost-write' as const] : []),
  ];
  return [...new Set([...broken, ...atStake])].map((check) => (
    <span key={check} className={`check ${broken.has(check) ? 'broken' : 'good'}`} data-testid={check}>
      {broken.has(check) ? '✕' : '✓'}{' '}
      <span className="wide-only">{t(`check.${check}.${broken.has(check) ? 'broken' : 'holds'}`)}</span>
    </span>
  ));
}

/** The last key event in words, which is also what a screen reader speaks. */
function LatestEvent(): ReactElement {
  const { keyEvents, flights } = useRecording();
  const timeMs = useChangeTime();
  const event = keyEvents.findLast(({ at }) => at <= timeMs);
  return (
    <span className="latest-event muted wide-only" role="status">
      {event && describeEvent(event, flights)}
    </span>
  );
}
