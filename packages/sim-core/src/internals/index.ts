export type { Action, Frame, Move } from './lab.ts';
export type { Exchange, Replay, Session } from './replay.ts';
export { type LabRequest, runLab } from './run-lab.ts';
