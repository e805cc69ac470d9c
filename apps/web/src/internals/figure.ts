import type { Frame, Move } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ComponentType } from 'react';
import type { MessageFiles } from '../i18n/index.ts';
import type { FigureName } from './catalogue.ts';
import type { GuestKey } from './guest.ts';

export type { Move };

export interface DrawingProps<Picture, Step, Zoom> extends Frame<Picture, Step> {
  zoom: Zoom | undefined;
  onZoom(zoom: Zoom | undefined): void;
  /** For controls that are part of the drawing. */
  onAct(...moves: Move[]): void;
  /** For a link to `hrefOfCarried`. The lab's moves must all be commands. */
  onCarry(to: FigureName, key: GuestKey): void;
  /** The ids of the tour's stops to come, whose answers the drawing must not give away. */
  stopsAhead: string[];
  t: TFunction;
}

export interface Button<Picture> {
  id: string;
  /** From the latest picture. They make one entry of the history. None disables the button. */
  moves(picture: Picture): Move[];
}

export interface TourStop<Picture, Step> {
  id: string;
  /** Made on arrival, after those of the stops before. */
  moves: Move[];
  /** Asked before the moves are made. The answer is the option that their frames bear out. */
  prediction?: { options: string[]; answer(frames: Frame<Picture, Step>[]): string };
}

export interface Figure<Picture = unknown, Step = unknown, Zoom = unknown> {
  messages: MessageFiles;
  /** Made before the reader comes, so that the figure opens on something. The tour starts from an empty lab. */
  opening: Move[];
  /** Commands to suggest. A figure with none has no command line. */
  examples: string[];
  buttons: Button<Picture>[];
  tour: TourStop<Picture, Step>[];
  Drawing: ComponentType<DrawingProps<Picture, Step, Zoom>>;
  caption(frame: Frame<Picture, Step>, t: TFunction): string;
}
