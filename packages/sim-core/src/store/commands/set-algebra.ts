import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { eachOption, syntaxError } from '../arguments.ts';
import { everyKey, growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import type { StoreSettings } from '../settings.ts';
import { SetValue } from '../types/set.ts';
import { ofType } from '../value.ts';
import { parseLimit, parsePositive } from './counts.ts';
import { countedKeys } from './multi-pop.ts';
import { storeResult } from './write-back.ts';

type Operation = (sets: SetValue[], settings: StoreSettings) => SetValue | Bytes[];

/** A missing key reads as an empty set. */
function readSets({ keyspace }: StoreContext, keys: Argv): SetValue[] {
  return keys.map((key) => ofType('set', keyspace.read(key)) ?? new SetValue());
}

/** Takes as long as the smallest set is large. */
function intersect(sets: SetValue[], limit = Infinity): Bytes[] {
  const [smallest = [], ...others] = sets.toSorted((left, right) => left.size - right.size);
  const common: Bytes[] = [];
  for (const member of smallest) {
    if (others.every((set) => set.has(member)) && common.push(member) === limit) break;
  }
  return common;
}

function unite(sets: SetValue[], settings: StoreSettings): SetValue {
  const union = new SetValue();
  for (const set of sets) for (const member of set) union.add(member, settings);
  return union;
}

/** Redis takes the cheaper of two ways, and the result's encoding shows which. */
function subtract(sets: SetValue[], settings: StoreSettings): SetValue {
  const [first = new SetValue(), ...others] = sets;
  const lookupCost = Math.floor((first.size * sets.filter(({ size }) => size > 0).length) / 2);
  if (lookupCost <= sets.reduce((sum, { size }) => sum + size, 0)) {
    const kept = [...first].filter((member) => !others.some((set) => set.has(member)));
    return SetValue.from(kept, settings);
  }
  const difference = SetValue.from(first, settings);
  for (const set of others) for (const member of set) difference.delete(member);
  return difference;
}

function sintercard(context: StoreContext, [, keyCountText = '', ...rest]: Argv): Reply {
  const keyCount = parsePositive('numkeys', keyCountText);
  if (keyCount > rest.length) throw new CommandError("ERR Number of keys can't be greater than number of args");
  let limit = Infinity;
  for (const [name, takeValue] of eachOption(rest.slice(keyCount))) {
    if (name !== 'LIMIT') throw syntaxError();
    limit = parseLimit(takeValue());
  }
  return intersect(readSets(context, rest.slice(0, keyCount)), limit).length;
}

/** The command that answers, and the one that stores. */
function rowsFor(name: string, operate: Operation): StoreCommand[] {
  const answer: StoreCommand['run'] = (context, [, ...keys]) => ({
    set: [...operate(readSets(context, keys), context.settings)],
  });
  const store: StoreCommand['run'] = (context, argv) => {
    const [, targetKey = '', ...keys] = argv;
    const result = operate(readSets(context, keys), context.settings);
    const set = result instanceof SetValue ? result : SetValue.from(result, context.settings);
    return storeResult(context, targetKey, set, `${name}store`, argv);
  };
  return [
    reading(name, -2, 'key [key ...]', answer, everyKey),
    growing(`${name}store`, -3, 'destination-key key [key ...]', store, everyKey),
  ];
}

export const SET_ALGEBRA_COMMANDS: readonly StoreCommand[] = [
  ...rowsFor('sinter', (sets) => intersect(sets)),
  ...rowsFor('sunion', unite),
  ...rowsFor('sdiff', subtract),
  reading('sintercard', -3, 'numkeys key [key ...] [LIMIT limit]', sintercard, countedKeys(1)),
];
