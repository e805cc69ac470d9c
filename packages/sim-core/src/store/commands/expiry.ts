import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, integerReply } from '../../resp/reply.ts';
import { fitsInt64, parseInt64 } from '../arguments.ts';
import { reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import type { Entry, Keyspace } from '../keyspace.ts';

/** The four ways to state a time, under the names that SET gives them. */
const TIME_FORMS = {
  EX: { argument: 'seconds', unitMs: 1000n, relative: true },
  PX: { argument: 'milliseconds', unitMs: 1n, relative: true },
  EXAT: { argument: 'unix-seconds', unitMs: 1000n, relative: false },
  PXAT: { argument: 'unix-milliseconds', unitMs: 1n, relative: false },
};

export type TimeForm = keyof typeof TIME_FORMS;

export const isTimeForm = (name: string): name is TimeForm => Object.hasOwn(TIME_FORMS, name);

const invalidTime = (command: string): CommandError =>
  new CommandError(`ERR invalid expire time in '${command}' command`);

function originMs(keyspace: Keyspace, form: TimeForm): bigint {
  return TIME_FORMS[form].relative ? BigInt(keyspace.owner.nowMs()) : 0n;
}

function toExpiresAtMs(keyspace: Keyspace, command: string, form: TimeForm, amount: bigint): bigint {
  const amountMs = amount * TIME_FORMS[form].unitMs;
  const expiresAtMs = originMs(keyspace, form) + amountMs;
  if (!fitsInt64(amountMs) || !fitsInt64(expiresAtMs)) throw invalidTime(command);
  return expiresAtMs;
}

/** SET and GETEX, unlike EXPIRE, refuse a time that is zero or negative. */
export function parsePositiveExpiry(keyspace: Keyspace, command: string, form: TimeForm, time: Bytes): bigint {
  const amount = parseInt64(time);
  if (amount <= 0n) throw invalidTime(command);
  return toExpiresAtMs(keyspace, command, form, amount);
}

/** Only a master acts on a time that has passed. A replica stores it and waits for its master's DEL. */
export function hasPassed({ owner }: Keyspace, expiresAtMs: bigint): boolean {
  return expiresAtMs <= owner.nowMs() && owner.expiryPolicy() === 'delete';
}

/** Replicas are sent the absolute time, so that a slow link does not lengthen the key's life. */
export function expireAt(
  context: StoreContext,
  key: Bytes,
  entry: Entry,
  expiresAtMs: bigint,
  conditions: Argv = [],
): void {
  if (hasPassed(context.keyspace, expiresAtMs)) {
    context.keyspace.delete(key);
    context.notify('g', 'del', key);
    context.propagate(['DEL', key]);
  } else {
    context.keyspace.set(key, entry.value, expiresAtMs);
    context.notify('g', 'expire', key);
    context.propagate(['PEXPIREAT', key, String(expiresAtMs), ...conditions]);
  }
}

/** Takes away the key's expiry, if it has one. */
export function persist(context: StoreContext, key: Bytes, effect: Argv): boolean {
  const entry = context.keyspace.lookup(key);
  if (entry === undefined || entry.expiresAtMs === null) return false;
  context.keyspace.set(key, entry.value, null);
  context.notify('g', 'persist', key);
  context.propagate(effect);
  return true;
}

/** A key with no expiry counts as expiring later than any time. */
const CONDITIONS = new Map<string, (current: bigint | null, wanted: bigint) => boolean>([
  ['NX', (current) => current === null],
  ['XX', (current) => current !== null],
  ['GT', (current, wanted) => current !== null && wanted > current],
  ['LT', (current, wanted) => current === null || wanted < current],
]);

function parseConditions(options: Argv): Set<string> {
  const unknown = options.find((option) => !CONDITIONS.has(option.toUpperCase()));
  if (unknown !== undefined) throw new CommandError(`ERR Unsupported option ${unknown}`);
  const names = new Set(options.map((option) => option.toUpperCase()));
  if (names.has('NX') && names.size > 1) {
    throw new CommandError('ERR NX and XX, GT or LT options at the same time are not compatible');
  }
  if (names.has('GT') && names.has('LT')) {
    throw new CommandError('ERR GT and LT options at the same time are not compatible');
  }
  return names;
}

function expireCommand(name: string, form: TimeForm): StoreCommand {
  return writing(
    name,
    -3,
    `key ${TIME_FORMS[form].argument} [NX|XX] [GT|LT]`,
    (context, [, key = '', time = '', ...options]) => {
      const conditions = parseConditions(options);
      const expiresAtMs = toExpiresAtMs(context.keyspace, name, form, parseInt64(time));
      const entry = context.keyspace.lookup(key);
      if (entry === undefined) return 0;
      for (const condition of conditions) {
        if (!CONDITIONS.get(condition)?.(entry.exactExpiresAtMs, expiresAtMs)) return 0;
      }
      expireAt(context, key, entry, expiresAtMs, options);
      return 1;
    },
  );
}

function ttlCommand(name: string, form: TimeForm): StoreCommand {
  return reading(name, 2, 'key', ({ keyspace }, [, key = '']) => {
    const entry = keyspace.inspect(key);
    if (entry === undefined) return -2;
    if (entry.exactExpiresAtMs === null) return -1;
    const { unitMs } = TIME_FORMS[form];
    const timeMs = entry.exactExpiresAtMs - originMs(keyspace, form);
    return timeMs < 0n ? 0 : integerReply((timeMs + unitMs / 2n) / unitMs);
  });
}

export const EXPIRY_COMMANDS: readonly StoreCommand[] = [
  expireCommand('expire', 'EX'),
  expireCommand('pexpire', 'PX'),
  expireCommand('expireat', 'EXAT'),
  expireCommand('pexpireat', 'PXAT'),
  ttlCommand('ttl', 'EX'),
  ttlCommand('pttl', 'PX'),
  ttlCommand('expiretime', 'EXAT'),
  ttlCommand('pexpiretime', 'PXAT'),
  writing('persist', 2, 'key', (context, argv) => Number(persist(context, argv[1] ?? '', argv))),
];
