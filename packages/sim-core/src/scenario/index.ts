/** What a command line needs, beyond the main entry, to refuse input and to word a run. */

export { formatAnswer, formatCommand } from '../resp/redis-cli.ts';
export { LIMITS } from './limits.ts';
export { declareApps } from './run/program/declare-apps.ts';
export type { AppTools, Program, Programs } from './run/program/program.ts';
export { RunLimitError } from './run/runner.ts';
export { formatDuration, parseDuration } from './text/duration.ts';
export { overLimit, unknownName } from './text/english.ts';
export { closest, formatCount, listWith, plural, quote } from './text/phrases.ts';
