import type { Bytes } from '../../resp/bytes.ts';
import type { Argv, Reply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { syntaxError } from '../arguments.ts';
import { firstTwoKeys, growing, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { Dict } from '../structures/dict.ts';
import { SetValue } from '../types/set.ts';
import { ofType } from '../value.ts';
import { parsePopCount } from './counts.ts';
import { parsePickCount, pickAtRandom } from './random-picks.ts';
import { scanCollection } from './scan-options.ts';
import { writeBack } from './write-back.ts';

/** SPOP builds a new set of what is left once it takes this many times as much. */
const REBUILD_RATIO = 5;

const findSet = ({ keyspace }: StoreContext, key: Bytes): SetValue | undefined => ofType('set', keyspace.get(key));

function sadd(context: StoreContext, argv: Argv): Reply {
  const [, key = '', ...members] = argv;
  const set = findSet(context, key) ?? new SetValue();
  const addedCount = members.filter((member) => set.add(member, context.settings)).length;
  if (addedCount === 0) return 0;
  writeBack(context, key, set, 'sadd', argv);
  return addedCount;
}

function srem(context: StoreContext, argv: Argv): Reply {
  const [, key = '', ...members] = argv;
  const set = findSet(context, key);
  const removedCount = members.filter((member) => set?.delete(member)).length;
  if (!set || removedCount === 0) return 0;
  writeBack(context, key, set, 'srem', argv);
  return removedCount;
}

function smove(context: StoreContext, argv: Argv): Reply {
  const [, sourceKey = '', targetKey = '', member = ''] = argv;
  const [sourceValue, targetValue] = [context.keyspace.get(sourceKey), context.keyspace.get(targetKey)];
  const source = ofType('set', sourceValue);
  if (!source) return 0;
  const target = ofType('set', targetValue) ?? new SetValue();
  if (source === target) return Number(source.has(member));
  if (!source.delete(member)) return 0;
  writeBack(context, sourceKey, source, 'srem');
  if (target.add(member, context.settings)) writeBack(context, targetKey, target, 'sadd');
  context.propagate(argv);
  return 1;
}

function pick({ random }: StoreContext, set: SetValue, count: number): Bytes[] {
  return pickAtRandom(random, { size: set.size, names: () => set, randomName: () => set.randomMember(random) }, count);
}

/** A replica is told which members went, since it would draw others. */
function spop(context: StoreContext, argv: Argv): TypedReply {
  const [, key = '', countText] = argv;
  if (argv.length > 3) throw syntaxError();
  const count = countText === undefined ? undefined : parsePopCount(countText);
  const set = findSet(context, key);
  if (!set || count === 0) return count === undefined ? null : { set: [] };
  const popped = count === undefined ? [set.randomMember(context.random)] : pick(context, set, count);
  for (const member of popped) set.delete(member);
  const isRebuilt = set.size * REBUILD_RATIO <= popped.length;
  writeBack(context, key, isRebuilt ? SetValue.from(set, context.settings) : set, 'spop');
  if (count !== undefined && set.size === 0) context.propagate(['DEL', key]);
  else for (const member of popped) context.propagate(['SREM', key, member]);
  return count === undefined ? (popped[0] ?? null) : { set: popped };
}

function srandmember(context: StoreContext, [, key = '', ...options]: Argv): Reply {
  if (options.length === 0) return findSet(context, key)?.randomMember(context.random) ?? null;
  if (options.length > 1) throw syntaxError();
  const [count] = parsePickCount(options);
  const set = findSet(context, key);
  return set ? pick(context, set, count) : [];
}

function smismember(context: StoreContext, [, key = '', ...members]: Argv): Reply {
  const set = findSet(context, key);
  return members.map((member) => (set?.has(member) ? 1 : 0));
}

function sscan(context: StoreContext, argv: Argv): Reply {
  return scanCollection(argv, (key) => {
    const set = findSet(context, key);
    return set?.structure instanceof Dict ? set.structure : set && [...set].map((member) => [member, null] as const);
  });
}

export const SET_COMMANDS: readonly StoreCommand[] = [
  growing('sadd', -3, 'key member [member ...]', sadd),
  writing('srem', -3, 'key member [member ...]', srem),
  writing('smove', 4, 'source-key destination-key member', smove, firstTwoKeys),
  writing('spop', -2, 'key [count]', spop),
  reading('scard', 2, 'key', (context, [, key = '']) => findSet(context, key)?.size ?? 0),
  reading('smembers', 2, 'key', (context, [, key = '']) => ({ set: [...(findSet(context, key) ?? [])] })),
  reading('sismember', 3, 'key member', (context, [, key = '', member = '']) =>
    findSet(context, key)?.has(member) ? 1 : 0,
  ),
  reading('smismember', -3, 'key member [member ...]', smismember),
  reading('srandmember', -2, 'key [count]', srandmember),
  reading('sscan', -3, 'key cursor [MATCH pattern] [COUNT count]', sscan),
];
