import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, NIL_ARRAY, type Reply } from '../../resp/reply.ts';
import { type ListEnd, popOne } from '../../store/commands/lists.ts';
import { parseLongDouble, truncateToThousandths } from '../../store/long-double.ts';
import { argument, BLOCKED, type Call, type Command } from '../command.ts';

const listKeys = (argv: Argv): Argv => argv.slice(1, -1);

function parseTimeoutMs(seconds: Bytes): number {
  const timeoutMs = truncateToThousandths(parseLongDouble(seconds, 'ERR timeout is not a float or out of range'));
  // Redis's conversion to 64 bits turns a timeout that is too long into a negative one.
  if (timeoutMs < 0 || timeoutMs >= 2 ** 63) throw new CommandError('ERR timeout is negative');
  return timeoutMs;
}

function blockingPop(end: ListEnd, call: Call, argv: Argv): Reply | typeof BLOCKED {
  const timeoutMs = parseTimeoutMs(argument(argv, argv.length - 1));
  const keys = listKeys(argv);
  for (const key of keys) {
    const item = popOne(end, call, key);
    if (item !== undefined) return [key, item];
  }
  if (!call.mayBlock) return NIL_ARRAY;
  call.server.blockedPops.add(call.client, keys, end, timeoutMs);
  return BLOCKED;
}

const shared = { arity: -3, syntax: 'key [key ...] timeout', flags: ['write', 'noscript'], keys: listKeys } as const;

export const BLOCKING_POP_COMMANDS: readonly Command[] = [
  { name: 'blpop', ...shared, run: (call, argv) => blockingPop('L', call, argv) },
  { name: 'brpop', ...shared, run: (call, argv) => blockingPop('R', call, argv) },
];
