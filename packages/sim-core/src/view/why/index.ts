export type { Link } from './chain.ts';
export { type AnswerPart, explain, type Question } from './explain.ts';
export type { State } from './states.ts';
export { TraceIndex } from './trace-index.ts';
