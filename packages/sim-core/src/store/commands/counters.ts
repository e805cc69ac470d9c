import { type Argv, CommandError, integerReply, type Reply } from '../../resp/reply.ts';
import { fitsInt64, parseInt64 } from '../arguments.ts';
import { growing, type StoreCommand, type StoreContext } from '../command.ts';
import { addLongDoubles, parseLongDouble } from '../long-double.ts';
import { StringValue, textEncoding } from '../types/string.ts';
import { readString } from './set-and-get.ts';

export function addInt64(left: bigint, right: bigint): bigint {
  if (!fitsInt64(left + right)) throw new CommandError('ERR increment or decrement would overflow');
  return left + right;
}

function increment(context: StoreContext, argv: Argv, amount: bigint): Reply {
  const [, key = ''] = argv;
  const sum = addInt64(parseInt64(readString(context.keyspace, key) ?? '0'), amount);
  context.keyspace.update(key, new StringValue(String(sum), 'int'));
  context.notify('$', 'incrby', key);
  context.propagate(argv);
  return integerReply(sum);
}

function decrby(context: StoreContext, argv: Argv): Reply {
  const amount = -parseInt64(argv[2] ?? '');
  if (!fitsInt64(amount)) throw new CommandError('ERR decrement would overflow');
  return increment(context, argv, amount);
}

function incrbyfloat(context: StoreContext, [, key = '', amount = '']: Argv): Reply {
  const sum = addLongDoubles(parseLongDouble(readString(context.keyspace, key) ?? '0'), parseLongDouble(amount));
  context.keyspace.update(key, new StringValue(sum, textEncoding(sum)));
  context.notify('$', 'incrbyfloat', key);
  // A replica on other hardware might round differently, so it is sent the result.
  context.propagate(['SET', key, sum, 'KEEPTTL']);
  return sum;
}

export const COUNTER_COMMANDS: readonly StoreCommand[] = [
  growing('incr', 2, 'key', (context, argv) => increment(context, argv, 1n)),
  growing('decr', 2, 'key', (context, argv) => increment(context, argv, -1n)),
  growing('incrby', 3, 'key increment', (context, argv) => increment(context, argv, parseInt64(argv[2] ?? ''))),
  growing('decrby', 3, 'key decrement', decrby),
  growing('incrbyfloat', 3, 'key increment', incrbyfloat),
];
