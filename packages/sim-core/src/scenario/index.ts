/** What a command line needs, beyond the main entry, to refuse input and to word a run. */
export { LIMITS } from './limits.ts';
export { RunLimitError } from './run/runner.ts';
export { formatDuration } from './text/duration.ts';
export { listWith, overLimit, plural, quote, unknownName } from './text/phrases.ts';
export { formatCommand, formatReply } from './text/redis-cli.ts';
