import type { Figure, Move } from './figure.ts';

export const MOST_ENTRIES = 200;

/** One line of the history. */
export interface Entry {
  moves: Move[];
  /** The button that made it. */
  button?: string;
  /** The reader did not make it, and cannot undo it. */
  given?: 'opening' | 'tour';
}

export interface TourPlace {
  stop: number;
  /** The stop's moves wait for a prediction. */
  isAsking: boolean;
  chosen?: string;
  /** The reader's own history, which comes back when the tour ends. */
  setAside: Entry[];
}

/** All that decides what a figure shows. */
export interface Plan {
  entries: Entry[];
  shown: number;
  zoom?: unknown;
  tour?: TourPlace;
}

const madeCount = ({ stop, isAsking }: TourPlace): number => (isAsking ? stop : stop + 1);

export const atLatest = (entries: Entry[]): Plan => ({ entries, shown: entries.length - 1 });

export const isFull = ({ entries }: Plan): boolean => entries.length >= MOST_ENTRIES;

/** The ids of the tour's stops that the reader has yet to see the outcome of. */
export function stopsAhead({ tour }: Figure, place: TourPlace | undefined): string[] {
  return place ? tour.slice(madeCount(place)).map(({ id }) => id) : [];
}

export const canUndo = ({ entries }: Plan): boolean => entries.length > 0 && !entries.at(-1)?.given;

/** A stop starts from the stops before it, whatever the reader has tried in between. */
export function atStop({ tour }: Figure, place: TourPlace): Plan {
  const made = tour.slice(0, madeCount(place));
  return { ...atLatest(made.map(({ moves }) => ({ moves, given: 'tour' }))), tour: place };
}
