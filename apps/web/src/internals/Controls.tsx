import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { WithCode } from '../wording/WithCode.tsx';
import { useInternalsMessages } from './catalogue.ts';
import type { PartProps } from './part-props.ts';
import { MOST_ENTRIES } from './plan.ts';
import { Typing } from './Typing.tsx';

export function Controls({ session, words }: PartProps): ReactElement {
  const t = useInternalsMessages();
  const { replay, isBusy, trouble } = useStore(session.store);
  const { buttons, examples } = session.figure;
  return (
    <section className="bench-controls" aria-label={t('controls')}>
      {isBusy && (
        <p className="bench-working popover">
          {t('working')}
          <button type="button" className="button" onClick={() => session.stop()}>
            {t('stop')}
          </button>
        </p>
      )}
      <div className="bench-buttons">
        {buttons.map((button) => (
          <button
            key={button.id}
            type="button"
            className="button"
            data-button={button.id}
            disabled={!replay || button.moves(replay.latest).length === 0}
            onClick={() => session.press(button)}
          >
            <span>
              <WithCode>{words(`buttons.${button.id}`)}</WithCode>
            </span>
          </button>
        ))}
      </div>
      {examples.length > 0 && <Typing session={session} />}
      {trouble && (
        <p role="alert" className="broken">
          {t(`trouble.${trouble.reason}`, { most: MOST_ENTRIES, detail: trouble.error?.message })}
        </p>
      )}
    </section>
  );
}
