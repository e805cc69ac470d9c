import './embed.css';
import type { ReactElement, SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { RecordingContext } from '../player/hooks.ts';
import { usePlayer } from '../player/store.ts';
import { RunStatus } from '../sandbox/RunStatus.tsx';
import { useSandbox } from '../sandbox/store.ts';
import { Shortcuts } from '../shell/Shortcuts.tsx';
import { Stage } from '../stage/Stage.tsx';
import { Transport } from '../timeline/Transport.tsx';
import { addressOf } from './address.ts';
import { presentMoment } from './moment.ts';
import { Scrubber } from './Scrubber.tsx';

/** A link is made when it is about to be followed, so that playback need not make one for each frame. */
function pointAtPresent({ currentTarget }: SyntheticEvent<HTMLAnchorElement>): void {
  if (useSandbox.getState().scenario) currentTarget.href = addressOf(presentMoment(), 's');
}

export function EmbedPage(): ReactElement {
  const { t } = useTranslation();
  const scenario = useSandbox((sandbox) => sandbox.scenario);
  const trouble = useSandbox((sandbox) => sandbox.trouble);
  const recording = usePlayer((player) => player.recording);
  const title = scenario?.title || 'Slotscope';
  return (
    <div className="embed">
      <title>{title}</title>
      <header>
        <h1>{title}</h1>
        <Shortcuts />
        <a
          href={location.hash.replace('embed', 's')}
          target="_blank"
          rel="noopener"
          onPointerDown={pointAtPresent}
          onClick={pointAtPresent}
        >
          {t('share.open-full')} <span aria-hidden="true">↗</span>
        </a>
      </header>
      {scenario ? (
        <RecordingContext value={recording}>
          <main>
            <Stage />
            <Transport />
            <Scrubber />
          </main>
        </RecordingContext>
      ) : (
        <main className="notice">
          {trouble ? <p role="alert">{trouble()}</p> : <p className="muted">{t('loading')}</p>}
        </main>
      )}
      {(scenario || !trouble) && <RunStatus />}
    </div>
  );
}
