import type { CommandSpec, StoreContext } from './command.ts';
import { BITFIELD_COMMANDS } from './commands/bitfield.ts';
import { BITMAP_COMMANDS } from './commands/bitmaps.ts';
import { COUNTER_COMMANDS } from './commands/counters.ts';
import { DATABASE_COMMANDS } from './commands/database.ts';
import { DUMP_AND_RESTORE_COMMANDS } from './commands/dump-and-restore.ts';
import { EXPIRY_COMMANDS } from './commands/expiry.ts';
import { HASH_COMMANDS } from './commands/hashes.ts';
import { HYPERLOGLOG_COMMANDS } from './commands/hyperloglog.ts';
import { KEY_COMMANDS } from './commands/keys.ts';
import { LCS_COMMAND } from './commands/lcs.ts';
import { LIST_COMMANDS } from './commands/lists.ts';
import { OBJECT_COMMANDS } from './commands/object.ts';
import { SET_AND_GET_COMMANDS } from './commands/set-and-get.ts';
import { SUBSTRING_COMMANDS } from './commands/substrings.ts';

export const STORE_COMMANDS: readonly CommandSpec<StoreContext>[] = [
  ...SET_AND_GET_COMMANDS,
  ...SUBSTRING_COMMANDS,
  ...COUNTER_COMMANDS,
  LCS_COMMAND,
  ...BITMAP_COMMANDS,
  ...BITFIELD_COMMANDS,
  ...HYPERLOGLOG_COMMANDS,
  ...HASH_COMMANDS,
  ...LIST_COMMANDS,
  ...KEY_COMMANDS,
  ...OBJECT_COMMANDS,
  ...EXPIRY_COMMANDS,
  ...DATABASE_COMMANDS,
  ...DUMP_AND_RESTORE_COMMANDS,
];
