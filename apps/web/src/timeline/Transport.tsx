import './transport.css';
import { countUpTo } from '@slotscope/sim-core/view';
import { DropdownMenu } from 'radix-ui';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { askAbout } from '../inspector/inquiry.ts';
import { useChangeTime, useRecording } from '../player/hooks.ts';
import type { Speed } from '../player/pacing.ts';
import { setSpeed, stepEvent, togglePlaying, usePlayer } from '../player/store.ts';
import { Icon } from '../shell/Icon.tsx';
import { checkWords } from '../wording/check.ts';
import { describeEvent } from '../wording/event.ts';
import { formatMoment } from '../wording/format.ts';
import { Clock } from './Clock.tsx';

const SPEEDS: readonly Speed[] = ['auto', 0.001, 0.01, 1, 5, 20];
const TOGETHER: Record<string, string> = { 'link.cut': 'timeline.links-cut', 'link.healed': 'timeline.links-healed' };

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

/** The checks' verdict so far: each that is broken, latest first, then those that this run puts at stake and that still hold. */
function Checks(): ReactElement[] {
  const { t } = useTranslation();
  const { result, spans } = useRecording();
  const { firsts, atStake } = useMemo(() => {
    const inOrder = result.violations.toSorted((a, b) => a.at - b.at);
    const hasFaults = spans.some(({ kind }) => kind === 'crashed' || kind === 'frozen' || kind === 'cut');
    return {
      firsts: inOrder.filter((violation) => violation === inOrder.find(({ check }) => check === violation.check)),
      atStake: [
        ...(result.holds.length > 0 ? ['mutual-exclusion' as const] : []),
        ...(hasFaults ? ['lost-write' as const] : []),
      ],
    };
  }, [result, spans]);
  const found = usePlayer(({ timeMs }) => countUpTo(firsts, ({ at }) => at, timeMs));
  const broken = firsts.slice(0, found);
  const holding = atStake.filter((check) => !broken.some((violation) => violation.check === check));
  return [
    ...broken.toReversed().map((violation) => {
      const { check } = violation;
      const name = checkWords(check, 'broken', result);
      return (
        <button
          key={check}
          type="button"
          className="check broken"
          data-testid={check}
          aria-label={t('why.open-check', { check: name })}
          onClick={() => askAbout({ violation: result.violations.indexOf(violation) }, usePlayer.getState().timeMs)}
        >
          ✕ <span className="wide-only">{name}</span>
        </button>
      );
    }),
    ...holding.map((check) => (
      <span key={check} className="check good" data-testid={check}>
        ✓ <span className="wide-only">{checkWords(check, 'holds', result)}</span>
      </span>
    )),
  ];
}

/** The last key event in words, which is also what a screen reader speaks. */
function LatestEvent(): ReactElement {
  const { t } = useTranslation();
  const { keyEvents, flights } = useRecording();
  const timeMs = useChangeTime();
  const count = countUpTo(keyEvents, ({ at }) => at, timeMs);
  const [event, earlier] = [keyEvents[count - 1], keyEvents[count - 3]];
  // A link has two directions, so a third change at one moment is more than one link's.
  const isOfMany = event && earlier?.type === event.type && earlier.at === event.at;
  const together = isOfMany && TOGETHER[event.type];
  return (
    <span className="latest-event muted wide-only" role="status" data-at={event && formatMoment(event.at)}>
      {together ? t(together) : event && describeEvent(event, flights)}
    </span>
  );
}
