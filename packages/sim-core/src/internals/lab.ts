import type { DrainMicrotasks } from '../kernel/kernel.ts';
import type { Bytes } from '../resp/bytes.ts';
import type { Argv } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { Workbench } from './workbench.ts';

/** A Redis command, or something that only this lab can do, such as running the cron. */
export type Action = { command: Argv } | { press: string; value?: number | string };

/** A string is a command as it would be typed. */
export type Move = Action | string;

/** One moment of an action. The last has no step, and shows what the action left. */
export interface Frame<Picture = unknown, Step = unknown> {
  step: Step | null;
  picture: Picture;
}

/** A structure that a reader can work on. The same actions always give the same pictures. */
export interface Lab<Picture = unknown, Step = unknown, Zoom = unknown> {
  /** `report` is absent when nobody watches. It takes a picture, so call it only when the structure is whole. */
  act(action: Action, report?: (step: Step) => void): TypedReply | undefined | Promise<TypedReply | undefined>;
  /** Changes nothing, and stays small however large the structure is. */
  picture(zoom: Zoom | undefined): Picture;
}

/** What a lab is made on. */
export interface Setting {
  workbench: Workbench;
  /** To draw first. The workbench already holds it. */
  key?: Bytes;
  /** For a lab that runs async code in virtual time. */
  drain?: DrainMicrotasks;
}
