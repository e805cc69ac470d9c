import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { parseInteger } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import { StringValue } from '../types/string.ts';
import { ofType } from '../value.ts';
import { commitString } from './write-back.ts';

function append(context: StoreContext, argv: Argv): Reply {
  const [, key = '', suffix = ''] = argv;
  const old = ofType('string', context.keyspace.get(key));
  old?.write(old.length, suffix);
  const value = old ?? new StringValue(suffix);
  commitString(context, argv, 'append', value);
  return value.length;
}

function setrange(context: StoreContext, argv: Argv): Reply {
  const [, key = '', offsetText = '', patch = ''] = argv;
  const offset = parseInteger(offsetText);
  if (offset < 0) throw new CommandError('ERR offset is out of range');
  const old = ofType('string', context.keyspace.get(key));
  if (patch === '') return old?.length ?? 0;
  const value = old ?? StringValue.ofZeros(offset + patch.length);
  value.write(offset, patch);
  commitString(context, argv, 'setrange', value);
  return value.length;
}

/** A negative index counts from the end. Both ends are inside the range, which is empty if `first` is after `last`. */
export function clampRange(start: number, end: number, length: number): [first: number, last: number] {
  const resolve = (index: number): number => (index < 0 ? Math.max(0, length + index) : index);
  return [resolve(start), Math.min(resolve(end), length - 1)];
}

function getrange({ keyspace }: StoreContext, [, key = '', startText = '', endText = '']: Argv): Reply {
  const start = parseInteger(startText);
  const end = parseInteger(endText);
  const value = ofType('string', keyspace.get(key));
  if (!value || (start < 0 && start > end)) return '';
  const [first, last] = clampRange(start, end, value.length);
  return value.slice(first, last + 1);
}

export const SUBSTRING_COMMANDS: readonly StoreCommand[] = [
  growing('append', 3, 'key value', append),
  growing('setrange', 4, 'key offset value', setrange),
  reading('getrange', 4, 'key start end', getrange),
  reading('substr', 4, 'key start end', getrange),
  reading('strlen', 2, 'key', ({ keyspace }, [, key = '']) => ofType('string', keyspace.get(key))?.length ?? 0),
];
