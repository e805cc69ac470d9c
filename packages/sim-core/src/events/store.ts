import type { Bytes } from '../resp/bytes.ts';
import type { OfWorker } from './app.ts';

export type StoredValue = Bytes | number | null;

/** `store` is a value's path, as in `db.stock`. */
type Access = OfWorker & { store: string; token?: number };

/** What happens to the things outside Redis that locks protect. */
export type StoreEvent =
  | { type: 'store.created'; store: string; value: StoredValue; fencing: boolean }
  | ({ type: 'store.read'; value: StoredValue } & Access)
  | ({ type: 'store.written'; value: StoredValue; previous: StoredValue } & Access)
  /** The token was lower than `highest`, which the value had seen before. */
  | ({ type: 'store.refused'; highest: number } & Access);
