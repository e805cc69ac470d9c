export type { Action, Frame, Lab } from './lab.ts';
