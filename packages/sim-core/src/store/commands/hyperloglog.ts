import { type Argv, integerReply, OK, type Reply } from '../../resp/reply.ts';
import { everyKey, growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import { estimate, observe, REGISTER_COUNT } from '../hyperloglog/estimate.ts';
import { HyperLogLog } from '../hyperloglog/hyperloglog.ts';
import { ofType, type Value } from '../value.ts';
import { commitString } from './write-back.ts';

function asHyperLogLog(value: Value | undefined): HyperLogLog | undefined {
  const string = ofType('string', value);
  return string && new HyperLogLog(string);
}

/** The highest rank that each register has under any of the keys. */
function union({ keyspace }: StoreContext, keys: Argv): { registers: Uint8Array; isDense: boolean } {
  let registers = new Uint8Array(REGISTER_COUNT);
  let isDense = false;
  for (const key of keys) {
    const log = asHyperLogLog(keyspace.read(key));
    if (!log) continue;
    const others = log.registers();
    registers = registers.map((rank, register) => Math.max(rank, others[register] ?? 0));
    isDense ||= log.isDense;
  }
  return { registers, isDense };
}

function pfadd(context: StoreContext, argv: Argv): Reply {
  const [, key = '', ...elements] = argv;
  const old = asHyperLogLog(context.keyspace.get(key));
  const log = old ?? HyperLogLog.empty();
  log.value.edit();
  let isChanged = !old;
  for (const element of elements) {
    if (log.raise(...observe(element), context.settings['hll-sparse-max-bytes'])) isChanged = true;
  }
  if (!isChanged) return 0;
  log.forgetCount();
  commitString(context, argv, 'pfadd', log.value);
  return 1;
}

function pfcount(context: StoreContext, argv: Argv): Reply {
  const [, key = ''] = argv;
  if (argv.length > 2) return integerReply(estimate(union(context, everyKey(argv)).registers));
  const log = asHyperLogLog(context.keyspace.get(key));
  if (!log) return 0;
  log.value.edit();
  const { cachedCount } = log;
  if (cachedCount !== undefined) return integerReply(cachedCount);
  const count = log.recount();
  // A read that writes: the count is kept in the string, and so replicas must count too.
  context.keyspace.update(key, log.value);
  context.propagate(argv);
  return integerReply(count);
}

function pfmerge(context: StoreContext, argv: Argv): Reply {
  const { registers, isDense } = union(context, everyKey(argv));
  const log = asHyperLogLog(context.keyspace.get(argv[1] ?? '')) ?? HyperLogLog.empty();
  if (isDense) log.makeDense();
  for (const [register, rank] of registers.entries()) {
    if (rank > 0) log.raise(register, rank, context.settings['hll-sparse-max-bytes']);
  }
  log.forgetCount();
  commitString(context, argv, 'pfadd', log.value);
  return OK;
}

export const HYPERLOGLOG_COMMANDS: readonly StoreCommand[] = [
  growing('pfadd', -2, 'key [element ...]', pfadd),
  reading('pfcount', -2, 'key [key ...]', pfcount, everyKey),
  growing('pfmerge', -2, 'destkey [sourcekey ...]', pfmerge, everyKey),
];
