/** A row of the command table as COMMAND INFO and COMMAND DOCS give it. */
import type { StatusReply } from '../resp/reply.ts';
import { formatSyntax, isKeyword, parseSyntax, type Term } from '../resp/syntax.ts';
import { mapReply, type TypedReply } from '../resp/typed-reply.ts';
import type { Command, Flag } from './command.ts';
import type { CommandTable } from './command-table.ts';

/** The flags that Redis has too, in its order. */
const PUBLIC_FLAGS: readonly Flag[] = [
  'write',
  'readonly',
  'denyoom',
  'noscript',
  'stale',
  'asking',
  'no_auth',
  'no_multi',
];

const setOf = (words: readonly (string | false)[]): TypedReply => ({
  set: words.flatMap((status): StatusReply[] => (status ? [{ status }] : [])),
});

type Range = readonly [first: number, last: number, step: number];

/** Of movable keys, Redis gives the one that has a fixed place, as the destination of ZUNIONSTORE has. */
function fixedRange({ keys, syntax }: Command): Range {
  if (keys?.range) return keys.range;
  const words = keys ? syntax.split(' ') : [];
  const index = words.findIndex((word) => /^(numkeys|\S*key|destination|source|dst)\b|^<key/.test(word));
  return index < 0 || words[index] === 'numkeys' ? [0, 0, 0] : [index + 1, index + 1, 1];
}

function keySpecs(command: Command): TypedReply[] {
  const { keys, flags, syntax } = command;
  if (!keys) return [];
  const access = flags.includes('channels') ? 'not_key' : flags.includes('readonly') ? 'RO' : 'RW';
  const spec = (index: number, type: string, fields: Record<string, number>): TypedReply =>
    mapReply({
      flags: setOf([access]),
      begin_search: mapReply({ type: 'index', spec: mapReply({ index }) }),
      find_keys: mapReply({ type, spec: mapReply(fields) }),
    });
  const [first, last, keystep] = fixedRange(command);
  const countIndex = syntax.split(' ').indexOf('numkeys') + 1;
  const specs = [];
  if (first > 0) specs.push(spec(first, 'range', { lastkey: last < 0 ? last : last - first, keystep, limit: 0 }));
  if (countIndex > 0) specs.push(spec(countIndex, 'keynum', { keynumidx: 0, firstkey: 1, keystep: 1 }));
  else if (!keys.range) {
    const unknown = mapReply({ type: 'unknown', spec: mapReply({}) });
    specs.push(mapReply({ flags: setOf([access]), begin_search: unknown, find_keys: unknown }));
  }
  return specs;
}

export function categoriesOf({ flags }: Command): string[] {
  return [...(flags.includes('write') ? ['@write'] : []), ...(flags.includes('readonly') ? ['@read'] : [])];
}

export function commandInfo(table: CommandTable, command: Command): TypedReply {
  const { name, arity, flags, keys } = command;
  return [
    name,
    arity,
    setOf([...PUBLIC_FLAGS.filter((flag) => flags.includes(flag)), keys !== undefined && !keys.range && 'movablekeys']),
    ...fixedRange(command),
    setOf(categoriesOf(command)),
    setOf([]),
    { set: keySpecs(command) },
    table.subcommandsOf(name).map((subcommand) => commandInfo(table, subcommand)),
  ];
}

interface Argument {
  name: string;
  type: 'key' | 'string' | 'pure-token' | 'oneof' | 'block';
  token?: string;
  optional?: boolean;
  multiple?: boolean;
  arguments?: Argument[];
}

function blockOf(terms: readonly Term[]): Argument {
  const parts = argumentsOf(terms);
  const [first] = parts;
  return first && parts.length === 1 ? first : { name: first?.name ?? '', type: 'block', arguments: parts };
}

function argumentOf(term: Term): Argument {
  if (typeof term === 'string') {
    if (isKeyword(term)) return { name: term.toLowerCase(), type: 'pure-token', token: term };
    return { name: term, type: term.endsWith('key') ? 'key' : 'string' };
  }
  const choices = term.choices.map(blockOf);
  const [first] = choices;
  const name = choices.map((choice) => choice.name).join('_');
  const inside: Argument = first && choices.length === 1 ? first : { name, type: 'oneof', arguments: choices };
  return { ...inside, ...(term.optional && { optional: true }), ...(term.repeats && { multiple: true }) };
}

/** `field value [field value ...]` is one argument that repeats. */
function argumentsOf(terms: readonly Term[]): Argument[] {
  const parts: Argument[] = [];
  terms.forEach((term, index) => {
    const repeated = typeof term !== 'string' && term.repeats && term.choices.length === 1 ? term.choices.flat() : [];
    const before = terms.slice(Math.max(0, index - repeated.length), index);
    if (repeated.length === 0 || formatSyntax(before) !== formatSyntax(repeated)) parts.push(argumentOf(term));
    else parts.splice(-repeated.length, repeated.length, { ...blockOf(repeated), multiple: true });
  });
  return parts;
}

function argumentDocs({ optional = false, multiple = false, arguments: parts, ...words }: Argument): TypedReply {
  return mapReply({
    ...words,
    ...((optional || multiple) && { flags: setOf([optional && 'optional', multiple && 'multiple']) }),
    ...(parts && { arguments: parts.map(argumentDocs) }),
  });
}

/** The table has no prose, but redis-cli's `help` prints the first three fields whether or not they came. */
export function commandDocs(table: CommandTable, { name, syntax }: Command): TypedReply[] {
  const subcommands = table.subcommandsOf(name).flatMap((subcommand) => commandDocs(table, subcommand));
  const parts = subcommands.length > 0 ? [] : argumentsOf(parseSyntax(syntax));
  const docs = mapReply({
    summary: '',
    since: '',
    group: '',
    ...(parts.length > 0 && { arguments: parts.map(argumentDocs) }),
    ...(subcommands.length > 0 && { subcommands: { map: subcommands } }),
  });
  return [name, docs];
}
