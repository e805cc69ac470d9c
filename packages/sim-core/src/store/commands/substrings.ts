import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { parseInteger } from '../arguments.ts';
import { reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { stringValue } from '../value.ts';
import { readString } from './set-and-get.ts';

/** Redis's `proto-max-bulk-len`, which there is 512 MB. Here a whole cluster shares one browser tab. */
export const MAX_STRING_BYTES = 16 * 1024 * 1024;

function checkLength(length: number): void {
  if (length > MAX_STRING_BYTES) throw new CommandError('ERR string exceeds maximum allowed size (proto-max-bulk-len)');
}

function store(context: StoreContext, argv: Argv, bytes: Bytes): number {
  context.keyspace.update(argv[1] ?? '', stringValue(bytes));
  context.propagate(argv);
  return bytes.length;
}

function append(context: StoreContext, argv: Argv): Reply {
  const [, key = '', suffix = ''] = argv;
  const bytes = readString(context.keyspace, key) ?? '';
  checkLength(bytes.length + suffix.length);
  return store(context, argv, bytes + suffix);
}

function setrange(context: StoreContext, argv: Argv): Reply {
  const [, key = '', offsetText = '', patch = ''] = argv;
  const offset = parseInteger(offsetText);
  if (offset < 0) throw new CommandError('ERR offset is out of range');
  const bytes = readString(context.keyspace, key) ?? '';
  if (patch === '') return bytes.length;
  checkLength(offset + patch.length);
  return store(context, argv, bytes.slice(0, offset).padEnd(offset, '\0') + patch + bytes.slice(offset + patch.length));
}

function getrange({ keyspace }: StoreContext, [, key = '', startText = '', endText = '']: Argv): Reply {
  const start = parseInteger(startText);
  const end = parseInteger(endText);
  const bytes = readString(keyspace, key) ?? '';
  if (start < 0 && start > end) return '';
  const resolve = (index: number): number => (index < 0 ? Math.max(0, bytes.length + index) : index);
  return bytes.slice(resolve(start), resolve(end) + 1);
}

export const SUBSTRING_COMMANDS: readonly StoreCommand[] = [
  writing('append', 3, 'key value', append),
  writing('setrange', 4, 'key offset value', setrange),
  reading('getrange', 4, 'key start end', getrange),
  reading('substr', 4, 'key start end', getrange),
  reading('strlen', 2, 'key', ({ keyspace }, [, key = '']) => readString(keyspace, key)?.length ?? 0),
];
