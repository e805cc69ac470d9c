import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LiveText } from '../player/LiveText.tsx';
import { seek, usePlayer } from '../player/store.ts';
import { formatMoment } from '../wording/format.ts';

/** The moment on show. Pressed, it takes another, in seconds. */
export function Clock(): ReactElement {
  const { t } = useTranslation();
  const [typing, setTyping] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <span className="clock mono">
      <button ref={button} type="button" data-testid="clock" title={t('player.go-to')} onClick={() => setTyping(true)}>
        <LiveText as="span" textAt={formatMoment} />
      </button>
      {typing && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            seek(Math.round(Number.parseFloat(`${new FormData(event.currentTarget).get('seconds')}`) * 1e6) / 1000);
            button.current?.focus();
          }}
        >
          <input
            ref={(input) => {
              input?.focus();
              input?.select();
            }}
            className="field"
            name="seconds"
            inputMode="decimal"
            required
            pattern="\s*(\d+\.?\d*|\.\d+)\s*s?\s*"
            aria-label={t('player.go-to')}
            title={t('player.go-to-hint')}
            defaultValue={(usePlayer.getState().timeMs / 1000).toFixed(3)}
            onBlur={() => setTyping(false)}
            onKeyDown={({ key }) => key === 'Escape' && button.current?.focus()}
          />
        </form>
      )}
    </span>
  );
}
