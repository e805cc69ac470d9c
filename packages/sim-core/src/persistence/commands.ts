import { type Argv, OK, type Reply } from '../resp/reply.ts';
import type { Call, Command } from '../server/command.ts';
import { syntaxError } from '../store/arguments.ts';
import type { Rdb } from './rdb.ts';

interface RdbCall extends Call {
  readonly rdb: Rdb;
}

function save({ rdb }: RdbCall): Reply {
  rdb.save('command');
  return OK;
}

function bgsave({ rdb, mayBlock }: RdbCall, [, ...options]: Argv): Reply {
  if (options.length > 0 && options.join(' ').toUpperCase() !== 'SCHEDULE') throw syntaxError();
  if (mayBlock) rdb.save('command');
  else rdb.saveSoon('command');
  return { status: `Background saving ${mayBlock ? 'started' : 'scheduled'}` };
}

export const RDB_COMMANDS: readonly Command<RdbCall>[] = [
  { name: 'save', arity: 1, syntax: '', flags: ['noscript', 'no_multi'], run: save },
  { name: 'bgsave', arity: -1, syntax: '[SCHEDULE]', flags: ['noscript'], run: bgsave },
  { name: 'lastsave', arity: 1, syntax: '', flags: ['stale'], run: ({ rdb }) => rdb.lastSaveSeconds },
];
