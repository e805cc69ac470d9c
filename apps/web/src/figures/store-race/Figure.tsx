import { formatCommand, formatReply, type StoredValue } from '@slotscope/sim-core/view';
import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { storedText } from '../../wording/event.ts';
import { hostName } from '../../wording/format.ts';
import type { FigureProps } from '../figure.ts';
import { useEventsSoFar } from '../use-events.ts';
import { type Beat, RACE_EVENTS, readRace } from './read-race.ts';
import './store-race.css';

const MOST_BEATS = 11;
const MOST_ITEMS = 4;

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-store-race');
  const race = readRace(useEventsSoFar(...RACE_EVENTS), options.store);
  if (!race) return <p className="muted">{t('empty')}</p>;
  const { store, initial, fencing, apps, beats } = race;
  const sideOf = (app: string): 'left' | 'right' => (apps.indexOf(app) % 2 === 0 ? 'left' : 'right');
  const heading = (side: string): ReactElement => (
    <strong data-side={side}>
      {apps
        .filter((app) => sideOf(app) === side)
        .map(hostName)
        .join(', ')}
    </strong>
  );
  return (
    <ol className="store-race" data-fencing={fencing}>
      <li className="store-race-head">
        {heading('left')}
        <span className="store-race-store">
          <code>{store}</code>
          <Shelf value={initial} />
        </span>
        {heading('right')}
      </li>
      {beats.slice(-MOST_BEATS).map((beat) => (
        <Row key={beat.event.id} beat={beat} side={sideOf(beat.app)} isNamed={apps.length > 2} />
      ))}
    </ol>
  );
}

function Row({ beat, side, isNamed }: { beat: Beat; side: string; isNamed: boolean }): ReactElement {
  const { t } = useTranslation('figure-store-race');
  const { event, app, value, highest, isStale } = beat;
  const kind = event.type.replace('.', '-');
  const isAccess = 'store' in event;
  const token = 'token' in event ? event.token : undefined;
  const text =
    event.type === 'step.answered'
      ? `${formatCommand(event.argv.slice(0, 1))} → ${formatReply(event.reply)[0]}`
      : t(kind, { context: isStale ? 'stale' : undefined, value: storedText(value) });
  return (
    <li data-kind={kind} data-stale={isStale}>
      <span className={isAccess ? 'store-race-arrow' : 'store-race-note'} data-side={side}>
        <span>
          {isNamed && `${hostName(app)}: `}
          {text}
        </span>
        {token !== undefined && <b className="store-race-token">{t('token', { token })}</b>}
      </span>
      <span className="store-race-store">
        {isAccess && <Shelf value={value} />}
        {isAccess && highest !== undefined && <small>{t('highest', { highest })}</small>}
      </span>
    </li>
  );
}

/** A small count is drawn as that many items, and a debt as items that are not there. */
function Shelf({ value }: { value: StoredValue }): ReactElement {
  const count = Number.isInteger(value) && Math.abs(Number(value)) <= MOST_ITEMS ? Number(value) : 0;
  return (
    <span className="store-race-shelf" data-owed={count < 0}>
      {range(Math.abs(count)).map((item) => (
        <i key={item} />
      ))}
      <b>{storedText(value)}</b>
    </span>
  );
}
