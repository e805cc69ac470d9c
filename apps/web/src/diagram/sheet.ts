import { countUpTo, type EventId, type Flight, type Span } from '@slotscope/sim-core/view';
import { group } from 'd3-array';
import type { Selection } from '../player/selection.ts';
import type { Recording } from '../simulation/recording.ts';
import { type Kind, kindOf } from './kinds.ts';
import { mostLinked, type Note, notesOf } from './notes.ts';

/** An arrow that would be taller is drawn as its two ends. So nothing further than this from a view shows in it. */
export const TALLEST_ARROW = 720;
/** A shorter silence goes unmarked. */
const QUIET_MS = 100;
const HEIGHTS = { arrow: 20, landing: 9, note: 25, gap: 24, margin: 8 };
/** Their messages say it already. */
const DRAWN_AS_ARROW = /^redirect\.|^step\.answered/;

export interface Place {
  at: number;
  top: number;
  bottom: number;
}

export interface Arrow extends Place {
  flight: Flight;
  /** Where it lands, unless it never does or that is far below. */
  landingY?: number;
  /** Set on the lower end of an arrow that is drawn as two. */
  isLanding?: true;
}

/** What can be pressed. Each has a row of its own, so no two labels meet. */
export type Item = Arrow | (Place & { note: Note });

interface Gap {
  fromMs: number;
  toMs: number;
  top: number;
  bottom: number;
}

export interface Bar {
  kind: Span['kind'] | 'violation';
  host: string;
  top: number;
  bottom: number;
}

/** A whole run laid out from top to bottom by order, since no one scale suits both 1 ms and 20 s. */
export interface Sheet {
  items: Item[];
  /** The items, and the landings between them. */
  places: Place[];
  gaps: Gap[];
  bars: Bar[];
  height: number;
  durationMs: number;
}

export function layOutSheet(recording: Recording, hosts: ReadonlySet<string>, hidden: readonly Kind[]): Sheet {
  const { durationMs } = recording;
  const sheet: Sheet = { items: [], places: [], gaps: [], bars: [], height: HEIGHTS.margin, durationMs };
  const take = (at: number, height: number): Place => {
    const fromMs = sheet.places.at(-1)?.at ?? 0;
    const top = sheet.height + (at - fromMs >= QUIET_MS ? HEIGHTS.gap : 0);
    if (top > sheet.height) sheet.gaps.push({ fromMs, toMs: at, top: sheet.height, bottom: top });
    const place = { at, top, bottom: top + height };
    sheet.places.push(place);
    sheet.height = place.bottom;
    return place;
  };
  const notes = notesOf(recording).filter(
    ({ host, events }) => (!host || hosts.has(host)) && !DRAWN_AS_ARROW.test(events[0]?.type ?? ''),
  );
  const noteYs = new Map<EventId, number>();
  let noted = 0;
  const takeNotesBefore = (at: number, id: EventId): void => {
    for (let note = notes[noted]; note && (note.at - at || note.id - id) < 0; note = notes[++noted]) {
      const item = { ...take(note.at, HEIGHTS.note), note };
      sheet.items.push(item);
      if (!note.violation) noteYs.set(note.id, middleOf(item));
    }
  };

  const inFlight = new Map<EventId, Arrow>();
  let sent = 0;
  for (const event of recording.history.events) {
    const flight = event.type === 'message.sent' ? recording.flights[sent++] : undefined;
    const arrow = event.type === 'message.delivered' && inFlight.get(event.message);
    if (flight && hosts.has(flight.from) && hosts.has(flight.to) && !hidden.includes(kindOf(flight, recording))) {
      takeNotesBefore(event.at, event.id);
      const item = { ...take(event.at, HEIGHTS.arrow), flight };
      sheet.items.push(item);
      inFlight.set(flight.id, item);
    } else if (arrow) {
      takeNotesBefore(event.at, event.id);
      inFlight.delete(arrow.flight.id);
      const isNear = sheet.height + HEIGHTS.gap + HEIGHTS.landing - arrow.top <= TALLEST_ARROW;
      if (isNear) arrow.landingY = take(event.at, HEIGHTS.landing).bottom - 2;
      else
        sheet.items.push({ ...take(event.at, HEIGHTS.arrow + HEIGHTS.landing), flight: arrow.flight, isLanding: true });
    }
  }
  takeNotesBefore(Number.POSITIVE_INFINITY, 0);
  take(durationMs, HEIGHTS.margin);
  sheet.bars = barsOf(recording, sheet, noteYs).filter(({ host }) => hosts.has(host));
  return sheet;
}

function barsOf({ spans, result }: Recording, sheet: Sheet, noteYs: ReadonlyMap<EventId, number>): Bar[] {
  // A bar ends on the note that tells of its end, though other rows may share that moment.
  const endYs = new Map(
    sheet.items.flatMap((item) => ('note' in item ? [[`${item.note.host ?? ''} ${item.at}`, middleOf(item)]] : [])),
  );
  const bar = (kind: Bar['kind'], host: string, fromMs: number, toMs: number, id = -1): Bar => ({
    kind,
    host,
    top: noteYs.get(id) ?? yOf(sheet, fromMs) - HEIGHTS.note / 2,
    bottom: endYs.get(`${host} ${toMs}`) ?? endYs.get(` ${toMs}`) ?? yOf(sheet, toMs) - HEIGHTS.margin,
  });
  const cuts = group(
    spans.filter(({ kind }) => kind === 'cut'),
    ({ fromMs, toMs }) => `${fromMs} ${toMs}`,
  );
  return [
    ...spans.flatMap(({ kind, event, fromMs, toMs }) => {
      const host = Reflect.get(event, 'app') ?? Reflect.get(event, 'node');
      return host ? bar(kind, host, fromMs, toMs, event.id) : [];
    }),
    ...[...cuts.values()].flatMap((together) => {
      const { fromMs, toMs, event } = together[0] as Span;
      return mostLinked(together.map((cut) => cut.event)).map((host) => bar('cut', host, fromMs, toMs, event.id));
    }),
    ...result.violations.flatMap((violation) => {
      if (violation.check !== 'mutual-exclusion' && violation.check !== 'two-masters') return [];
      const rivals = 'apps' in violation ? violation.apps : violation.nodes;
      return rivals.map((host) => bar('violation', host, violation.at, violation.to));
    }),
  ];
}

export function middleOf({ top, bottom }: Pick<Place, 'top' | 'bottom'>): number {
  return (top + bottom) / 2;
}

/** Below all that has happened by then, and part of the way across a quiet gap. */
export function yOf({ places }: Sheet, timeMs: number): number {
  const count = countUpTo(places, ({ at }) => at, timeMs);
  const { at, bottom } = places[count - 1] ?? { at: 0, bottom: HEIGHTS.margin };
  const next = places[count];
  return next ? bottom + ((next.top - bottom) * (timeMs - at)) / (next.at - at) : bottom;
}

/** The positions of the first row that begins at or below `top`, and of the first that ends below `bottom`. */
export function rangeOf(rows: readonly Omit<Place, 'at'>[], top: number, bottom: number): [number, number] {
  return [countUpTo(rows, (row) => row.top, top - 1), countUpTo(rows, (row) => row.bottom, bottom)];
}

export function selectionOf(item: Item): Selection {
  return 'note' in item ? item.note.selection : { message: item.flight.id };
}
