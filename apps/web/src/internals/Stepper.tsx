import { Slider } from 'radix-ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Icon } from '../shell/Icon.tsx';
import { WithCode } from '../wording/WithCode.tsx';
import { useInternalsMessages } from './catalogue.ts';
import type { PartProps } from './part-props.ts';

/** The way through one entry's frames, and what happens in the frame on show. */
export function Stepper({ session, words }: PartProps): ReactElement {
  const t = useInternalsMessages();
  const { t: common } = useTranslation();
  const { plan, replay, frame, isPlaying } = useStore(session.store);
  const shown = replay?.frames[frame];
  const count = replay?.frames.length ?? 1;
  const isAtEnd = frame === count - 1;
  return (
    <section className="bench-stepper" aria-label={common('panel.player')}>
      <p className="bench-caption" aria-live={isPlaying ? 'off' : 'polite'} aria-atomic="true">
        {shown && <WithCode>{session.figure.caption(shown, words)}</WithCode>}
        {isAtEnd && replay && replay.stepsLeftOut > 0 && (
          <span className="muted"> {t('steps-left-out', { count: replay.stepsLeftOut, drawn: count - 1 })}</span>
        )}
      </p>
      <div className="bench-row">
        <button
          type="button"
          className="button square"
          aria-label={common('keys.step.back')}
          disabled={frame === 0 && plan.shown <= 0}
          onClick={() => session.step(-1)}
        >
          <Icon shape="back" />
        </button>
        <button
          type="button"
          className="button bench-play"
          disabled={count === 1}
          onClick={() => session.togglePlaying()}
        >
          <Icon shape={isPlaying ? 'pause' : 'play'} />
          {common(isPlaying ? 'player.pause' : isAtEnd ? 'player.replay' : 'player.play')}
        </button>
        <button
          type="button"
          className="button square"
          aria-label={common('keys.step.forward')}
          disabled={isAtEnd && plan.shown === plan.entries.length - 1}
          onClick={() => session.step(1)}
        >
          <Icon shape="forward" />
        </button>
        <Slider.Root
          className="slider"
          min={count === 1 ? 0 : 1}
          max={count}
          value={[frame + 1]}
          disabled={count === 1}
          onValueChange={([place = 1]) => session.seek(place - 1)}
        >
          <Slider.Track className="slider-track" />
          <Slider.Thumb className="slider-thumb" aria-label={t('step')} />
        </Slider.Root>
        <span className="bench-place mono muted">{`${frame + 1}/${count}`}</span>
      </div>
    </section>
  );
}
