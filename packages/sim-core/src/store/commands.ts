import type { CommandSpec, StoreContext } from './command.ts';
import { BITFIELD_COMMANDS } from './commands/bitfield.ts';
import { BITMAP_COMMANDS } from './commands/bitmaps.ts';
import { COUNTER_COMMANDS } from './commands/counters.ts';
import { DATABASE_COMMANDS } from './commands/database.ts';
import { DUMP_AND_RESTORE_COMMANDS } from './commands/dump-and-restore.ts';
import { EXPIRY_COMMANDS } from './commands/expiry.ts';
import { GEO_COMMANDS } from './commands/geo.ts';
import { GEO_SEARCH_COMMANDS } from './commands/geo-search.ts';
import { HASH_COMMANDS } from './commands/hashes.ts';
import { HYPERLOGLOG_COMMANDS } from './commands/hyperloglog.ts';
import { KEY_COMMANDS } from './commands/keys.ts';
import { LCS_COMMAND } from './commands/lcs.ts';
import { LIST_COMMANDS } from './commands/lists.ts';
import { OBJECT_COMMANDS } from './commands/object.ts';
import { SET_ALGEBRA_COMMANDS } from './commands/set-algebra.ts';
import { SET_AND_GET_COMMANDS } from './commands/set-and-get.ts';
import { SET_COMMANDS } from './commands/sets.ts';
import { SORT_COMMANDS } from './commands/sort.ts';
import { SORTED_ALGEBRA_COMMANDS } from './commands/sorted-algebra.ts';
import { SORTED_POP_COMMANDS } from './commands/sorted-pops.ts';
import { SORTED_RANGE_COMMANDS } from './commands/sorted-ranges.ts';
import { SORTED_SET_COMMANDS } from './commands/sorted-sets.ts';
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
  ...SET_COMMANDS,
  ...SET_ALGEBRA_COMMANDS,
  ...SORTED_SET_COMMANDS,
  ...SORTED_RANGE_COMMANDS,
  ...SORTED_POP_COMMANDS,
  ...SORTED_ALGEBRA_COMMANDS,
  ...GEO_COMMANDS,
  ...GEO_SEARCH_COMMANDS,
  ...SORT_COMMANDS,
  ...KEY_COMMANDS,
  ...OBJECT_COMMANDS,
  ...EXPIRY_COMMANDS,
  ...DATABASE_COMMANDS,
  ...DUMP_AND_RESTORE_COMMANDS,
];
