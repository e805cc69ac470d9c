import './holders.css';
import type { AppView, World } from '@slotscope/sim-core/view';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LiveText } from '../../player/LiveText.tsx';
import { formatTtl, hostName } from '../../wording/format.ts';
import type { Copy } from './read-copies.ts';

const APP_COLOURS = [2, 1, 3, 4, 5, 0];

/** Sets `--app` to the colour that an app shares with its keys. */
export function appStyle(world: World, app: string | undefined): CSSProperties {
  const colour = APP_COLOURS[[...world.apps.keys()].indexOf(app ?? '') % APP_COLOURS.length];
  return { '--app': colour === undefined ? 'var(--muted)' : `var(--shard-${colour})` } as CSSProperties;
}

interface HoldersProps {
  world: World;
  lock: string;
  /** The figure's namespace, which words `inside`, `overlap` and `nobody`. */
  messages: string;
  detail(app: string): ReactNode;
}

/** The apps, inside or outside the work that a lock protects. */
export function Holders({ world, lock, messages, detail }: HoldersProps): ReactElement {
  const { t } = useTranslation(messages);
  const { t: common } = useTranslation();
  const apps = [...world.apps.values()];
  const inside = apps.filter(({ tasks }) => [...tasks.values()].some((task) => task.lock === lock && task.working));
  const card = ({ name, status }: AppView): ReactElement => (
    <div key={name} className="lock-copies-app" style={appStyle(world, name)}>
      <b>{hostName(name)}</b>
      {status === 'up' ? detail(name) : <p className="broken">{common(`app.${status}`)}</p>}
    </div>
  );
  return (
    <div className="lock-copies-holders">
      <div className="lock-copies-room" data-overlap={inside.length > 1}>
        <p>{t(inside.length > 1 ? 'overlap' : 'inside', { lock })}</p>
        {inside.length > 0 ? inside.map(card) : <span className="muted">{t('nobody')}</span>}
      </div>
      {apps.filter((app) => !inside.includes(app)).map(card)}
    </div>
  );
}

/** A node's key, shut in its holder's colour, or open where it has none. */
export function Padlock({ world, copy, free }: { world: World; copy: Copy | undefined; free: string }): ReactElement {
  return (
    <div className="lock-copies-padlock" data-shut={copy !== undefined} style={appStyle(world, copy?.app)}>
      <svg viewBox="0 0 24 28" aria-hidden="true">
        <path d={copy ? 'M6 14V9a6 6 0 0 1 12 0v5' : 'M6 14V7.5a6 6 0 0 1 12 0'} />
        <rect x="2" y="14" width="20" height="13" rx="3" />
      </svg>
      <b>{copy ? hostName(copy.app ?? '') : free}</b>
      <span className="mono">{copy && <LiveText as="span" textAt={(timeMs) => formatTtl(copy, timeMs)} />}</span>
    </div>
  );
}
