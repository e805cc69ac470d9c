import { exists, getKeyIndexes, hasFlag } from '@ioredis/commands';
import { InvalidArgumentError } from '../transport/errors.ts';
import type { Argument, Command } from '../transport/ports.ts';
import { textOf } from '../transport/replies.ts';
import { check, type Rule } from '../transport/validation.ts';
import type { Request } from './request.ts';

/** These change the state of a connection, which other callers share and which may be replaced at any time. */
const STATEFUL =
  /^(multi|exec|discard|(un)?watch|[ps]?(un)?subscribe|select|auth|hello|reset|quit|monitor|p?sync|asking|readonly|readwrite|client reply)( |$)/;

/** They write nothing, though Redis flags only keyspace reads as `readonly`. */
const HARMLESS = new Set(['ping', 'echo', 'info', 'role', 'time']);

const COMMAND: Rule = {
  expected: 'a list of strings, numbers or bytes, starting with its name',
  accepts: (value) =>
    Array.isArray(value) &&
    value.length > 0 &&
    Array.from(value).every(
      (part) => typeof part === 'string' || typeof part === 'number' || part instanceof Uint8Array,
    ),
};

/** The timeout that a blocking command was given, where 0 is for ever. */
function statedTimeoutMs(name: string, args: readonly string[]): number | undefined {
  if (name === 'wait' || name === 'waitaof') return Number(args.at(-1));
  if (name === 'blmpop' || name === 'bzmpop') return Number(args[0]) * 1000;
  if (name !== 'xread' && name !== 'xreadgroup') return Number(args.at(-1)) * 1000;
  const option = args.findIndex((word, index) => /^block$/i.test(word) && /^\d+$/.test(args[index + 1] ?? ''));
  return option === -1 ? undefined : Number(args[option + 1]);
}

function blockMsOf(name: string, args: readonly string[]): number | undefined {
  const timeoutMs = hasFlag(name, 'blocking') ? statedTimeoutMs(name, args) : undefined;
  return timeoutMs === undefined || timeoutMs > 0 ? timeoutMs : Infinity;
}

function firstKey(name: string, args: readonly Argument[], words: string[]): string | Uint8Array | undefined {
  // The library lists as many keys as a command claims to have, so no claim may exceed the arguments.
  const capped = words.map((word) => (Number(word) > words.length ? String(words.length) : word));
  const [index] = getKeyIndexes(name, capped);
  const key = index === undefined ? undefined : args[index];
  return typeof key === 'number' ? String(key) : key;
}

/** Works out how to send a caller's command. One that the table lacks, a module's, is routed by its first argument. */
export function commandRequest(command: Command): Request {
  check('A command', command, COMMAND);
  const [typedName = '', ...words] = command.map(textOf);
  const name = typedName.toLowerCase();
  if (STATEFUL.test(`${name} ${words[0]}`.toLowerCase())) {
    throw new InvalidArgumentError(
      `${name.toUpperCase()} changes the state of a connection, and this client shares its connections`,
    );
  }
  if (!exists(name) || name in Object.prototype)
    return { operation: 'command', command, key: words[0], isRepeatable: false };
  const key = firstKey(name, command.slice(1), words);
  const blockMs = blockMsOf(name, words);
  // A scan's cursor means something only to the node that gave it.
  const suitsReplica =
    hasFlag(name, 'readonly') && key !== undefined && blockMs === undefined && !name.endsWith('scan');
  return {
    operation: 'command',
    command,
    key,
    readsFrom: suitsReplica ? 'any' : undefined,
    isRepeatable: HARMLESS.has(name) || hasFlag(name, 'readonly'),
    blockMs,
  };
}
