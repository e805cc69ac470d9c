import './lock-parts.css';
import { type CSSProperties, type ReactElement, type ReactNode, useRef } from 'react';
import { useFrame } from '../../player/hooks.ts';
import { LiveText } from '../../player/LiveText.tsx';
import { formatTtl } from '../../wording/format.ts';

/** A figure's root. It keeps `--now` at the player's time, so that CSS can move things without a render. */
export function Board({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useFrame((timeMs) => root.current?.style.setProperty('--now', String(timeMs)));
  return (
    <div ref={root} className={`lock-board ${name}`}>
      {children}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactElement {
  return <p className="lock-empty muted">{children}</p>;
}

/** A bar that is full `spanMs` before `until`, and empty then. */
export function Countdown({ until, spanMs }: { until: number; spanMs: number }): ReactElement {
  return (
    <span className="lock-countdown" style={{ '--until': until, '--span': spanMs } as CSSProperties}>
      <i />
      <span className="mono">
        <LiveText as="span" textAt={(timeMs) => formatTtl({ expiresAt: until }, timeMs)} />
      </span>
    </span>
  );
}

export type Tone = 'inside' | 'waiting' | 'called' | 'broken' | 'past';

export function Task({ name, tone, children }: { name: string; tone: Tone; children?: ReactNode }): ReactElement {
  return (
    <div className="lock-task" data-tone={tone}>
      <b>{name}</b>
      {children}
    </div>
  );
}

/** The first few of a crowd, and how many more there are. */
export function Crowd({ most, children }: { most: number; children: ReactElement[] }): ReactElement {
  return (
    <div className="lock-crowd">
      {children.slice(0, most)}
      {children.length > most && <b className="muted">+{children.length - most}</b>}
    </div>
  );
}
