export type {
  DictionaryPicture,
  DictionaryStep,
  DictionaryZoom,
  DrawnBucket,
  DrawnScan,
  DrawnTable,
} from './dictionary/types.ts';
export type * as Encodings from './encodings/picture.ts';
export type { Queue as LoopQueue, SocketPicture } from './event-loop/buffers.ts';
export type { LoopPicture } from './event-loop/lab.ts';
export type { Mode as LoopMode, Phase as LoopPhase, Span as LoopStep } from './event-loop/run.ts';
export type { Period as LoopZoom, Tone as LoopTone } from './event-loop/timeline.ts';
export { type KeyPlace, type Taking, takeKey } from './from-run.ts';
export type { Action, Frame, Move } from './lab.ts';
export type { Exchange, Replay, Session } from './replay.ts';
export { type LabRequest, runLab } from './run-lab.ts';
export type { SdsHistory, SdsPicture, SdsStep, SdsString, SdsZoom } from './sds/lab.ts';
export type { ObjectLayout, SdsLayout } from './sds/layout.ts';
export type { ListView, PackedView, SkipListPicture, SkipStep, Stretch, Tower } from './skip-list/picture.ts';
export type { TakenKey } from './taken-key.ts';
export type * from './timing-wheel/types.ts';
