import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useRecording } from '../../player/hooks.ts';
import { formatTtl, hostName } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { useEventsSoFar } from '../use-events.ts';
import { type Doing, KEY_EVENTS, type Life, readKey, type Stretch } from './read-key.ts';
import './lock-key.css';

const COLOURS = [0, 2, 5, 4, 3, 1];
const MOST_LANES = 5;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-lock-key');
  const { durationMs } = useRecording();
  const nowMs = useCoarseTime();
  const events = useEventsSoFar(...KEY_EVENTS);
  const lock = options.lock ?? events.find((event) => 'lock' in event)?.lock;
  if (lock === undefined) return <p className="muted">{t('empty')}</p>;
  const { apps, lives, doings } = readKey(events, lock);
  const startMs = lives[0]?.fromMs ?? 0;
  const share = (ms: number): string => `${(100 * Math.max(0, ms - startMs)) / (durationMs - startMs)}%`;
  const colour = (app: string): CSSProperties =>
    ({ '--tone': `var(--shard-${COLOURS.at(apps.indexOf(app) % COLOURS.length)})` }) as CSSProperties;
  const place = ({ app, fromMs, toMs = nowMs }: Stretch): CSSProperties => ({
    ...colour(app),
    left: share(fromMs),
    width: `calc(${share(toMs)} - ${share(fromMs)})`,
  });
  const current = lives.find(({ toMs }) => toMs === undefined);
  const inside = doings.filter(({ kind, toMs }) => kind === 'inside' && toMs === undefined);
  const lastEnded = lives.findLast(({ toMs }) => toMs !== undefined);
  const isCovered = ({ id, app, toMs = nowMs }: Doing): boolean =>
    doings.some((other) => other.kind === 'frozen' && other.app === app && other.id > id && other.fromMs < toMs);
  const endOf = ({ app, deletedBy }: Life): string =>
    deletedBy === undefined ? 'expired' : deletedBy === app ? 'released' : 'stolen';

  return (
    <div className="lock-key">
      <div className="lock-key-card" data-absent={!current} style={current && colour(current.app)}>
        <code>{lock}</code>
        <strong>{current ? (current.text ?? hostName(current.app)) : t('absent')}</strong>
        {current && (
          <span className={current.expiresAt === null ? 'broken' : 'muted'}>
            {current.expiresAt === null ? t('no-ttl') : `TTL ${formatTtl(current, nowMs)}`}
          </span>
        )}
      </div>
      <div className="lock-key-lanes">
        <strong>{t('key')}</strong>
        <div className="lock-key-lane lock-key-redis">
          {lives.map((life) => (
            <span key={life.id} className="lock-key-bar" style={place(life)}>
              <span>{hostName(life.app)}</span>
            </span>
          ))}
          {lives.map(
            (life) =>
              life.toMs !== undefined && <i key={life.id} data-end={endOf(life)} style={{ left: share(life.toMs) }} />,
          )}
        </div>
        {apps.slice(0, MOST_LANES).flatMap((app) => [
          <strong key={`name ${app}`} style={colour(app)}>
            {hostName(app)}
          </strong>,
          <div key={`lane ${app}`} className="lock-key-lane">
            {doings
              .filter((doing) => doing.app === app && (doing.toMs ?? nowMs) >= startMs)
              .map((doing) => (
                <span key={doing.id} className="lock-key-bar" data-kind={doing.kind} style={place(doing)}>
                  {!isCovered(doing) && <span>{t(doing.kind)}</span>}
                </span>
              ))}
          </div>,
        ])}
      </div>
      <p>
        {lastEnded && (
          <span data-end={endOf(lastEnded)}>
            {t(endOf(lastEnded), { app: hostName(lastEnded.app), by: hostName(lastEnded.deletedBy ?? '') })}
          </span>
        )}
        {inside.length > 1 && <strong className="broken">{t('crowded', { tasks: inside.length })}</strong>}
      </p>
    </div>
  );
}
