import type { Place } from './hierarchical-wheel.ts';

/** `own` is the reader's. `pause` is any other wait of the client's, such as that before a retry. */
export type WheelTaskKind = 'renewal' | 'reply' | 'connect' | 'deadline' | 'pause' | 'own';

export interface WheelTask {
  /** From 1, in the order of placing. */
  id: number;
  kind: WheelTaskKind;
  lock?: string;
  dueTick: number;
  bucket: number;
  /** How many more times the hand will go by its bucket before it is due. */
  turnsLeft: number;
}

/** The soonest few of some tasks. */
export interface WheelTasks {
  first: WheelTask[];
  count: number;
}

export type WheelStep =
  /** The wheel's own reports. `place` is where the model put the task. */
  | { type: 'placed'; task: WheelTask; place: Place }
  | { type: 'cancelled' | 'passed' | 'fired'; task: WheelTask }
  /** The clock went by the task's bucket, a whole number of turns early. */
  | { type: 'lapped'; task: WheelTask }
  | { type: 'cascaded'; task: WheelTask; from: Place; place: Place }
  | ClientNews;

export type ClientNews = { type: 'renewed' | 'lost'; lock: string } | { type: 'answered' } | { type: 'failed' };

export interface ModelLevel {
  slotMs: number;
  hand: number;
  slots: WheelTasks[];
}

export interface WheelsPicture {
  nowMs: number;
  tickMs: number;
  bucketCount: number;
  hand: number;
  tasks: WheelTasks;
  /** The whole wheel, in equal runs of buckets. */
  stretches: WheelTasks[];
  /** One of them, bucket by bucket. */
  detail: { stretch: number; buckets: WheelTasks[] };
  /** From the finest. */
  levels: ModelLevel[];
  /** The ids that the model has run in this tick. */
  ranInModel: number[];
}

export interface WheelPicture extends WheelsPicture {
  isFrozen: boolean;
  /** `ttlMs` is what is left of the key on the node. */
  locks: { name: string; ttlMs: number }[];
  /** How many more the lab will take. */
  room: { locks: number; tasks: number };
  longestMs: number;
}

/** A stretch. Without one, the detail follows the latest step, or the hand. */
export type WheelZoom = number;
