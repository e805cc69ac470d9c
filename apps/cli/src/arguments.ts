import { parseArgs } from 'node:util';
import { FIRST_PORT } from '@slotscope/sim-core/live';
import { listWith, quote, unknownName } from '@slotscope/sim-core/scenario';
import type { SeedRange } from '@slotscope/sim-core/search';
import { COMMANDS, type Command, DEFAULT_BASE, helpFor } from './help.ts';
import { readBase, readCount, readMoment, readSeed, readSeeds, readTopology } from './option-values.ts';
import { Refusal } from './refusal.ts';
import { plainLines } from './terminal.ts';

const NAMES = Object.keys(COMMANDS) as Command[];

const optionsOf = (command: Command): { name: string; type: 'string' | 'boolean' }[] =>
  Object.keys(COMMANDS[command].options).map((usage) => {
    const [name = '', value] = usage.slice('--'.length).split(' ');
    return { name, type: value ? 'string' : 'boolean' };
  });

const OPTIONS: Record<string, { type: 'string' | 'boolean'; short?: string }> = {
  ...Object.fromEntries(NAMES.flatMap(optionsOf).map(({ name, type }) => [name, { type }])),
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
};

const MOST_JOBS = 256;
export const HIGHEST_PORT = 65_535;

export interface FileRequest {
  path: string;
  variant?: string;
  seed?: number;
}

export interface LinkRequest extends FileRequest {
  command: 'link';
  atMs: number;
  base: string;
}

export interface RunRequest extends FileRequest {
  command: 'run';
  seeds?: SeedRange;
  json: boolean;
}

export interface SearchRequest extends Omit<RunRequest, 'command' | 'seed'> {
  command: 'search';
  out?: string;
  jobs?: number;
}

export interface ServeRequest extends Partial<FileRequest> {
  command: 'serve';
  /** Stands in for a file. */
  topology: string;
  port: number;
}

export interface UiRequest extends Partial<FileRequest> {
  command: 'ui';
  atMs: number;
  port?: number;
}

export interface ListRequest {
  command: 'list';
  json: boolean;
}

type Request = RunRequest | SearchRequest | LinkRequest | ServeRequest | UiRequest | ListRequest;

/** Throws a `Refusal`. */
export function readArguments(args: string[]): Request | { command: 'help'; topic?: Command } | { command: 'version' } {
  // Not strict: its own errors suggest nothing, and one of them recommends `--`.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [word, path, extra] = positionals;
  const options = tokens.filter((token) => token.kind === 'option');
  if (values.help || word === 'help')
    return { command: 'help', topic: NAMES.find((name) => name === (word === 'help' ? path : word)) };
  if (values.version) return { command: 'version' };
  options.forEach(checkOption);
  if (word === undefined) throw new Refusal(plainLines(helpFor(undefined)));
  const command = NAMES.find((name) => name === word);
  if (!command) throw Refusal.of(`${unknownName('command', word, NAMES)} Usage: slotscope run FILE`);
  if (command === 'list' && path !== undefined)
    throw Refusal.of(`"list" takes no file, but it was given ${quote(path)}.`);
  if (extra !== undefined) throw Refusal.of(`"${command}" takes one file, but it was also given ${quote(extra)}.`);
  for (const { name } of options) {
    const takers = NAMES.filter((other) => optionsOf(other).some((option) => option.name === name));
    if (!takers.includes(command))
      throw Refusal.of(`--${name} goes with ${listWith('or', takers.map(quote))}, not with "${command}".`);
  }
  return requestOf(command, path, values as Record<string, string | undefined>);
}

function requestOf(command: Command, path: string | undefined, texts: Record<string, string | undefined>): Request {
  const { seed, seeds, variant, out, jobs, at = '0', base = DEFAULT_BASE, topology, port } = texts;
  const json = 'json' in texts;
  if (command === 'list') return { command, json };
  if (seed !== undefined && seeds !== undefined) throw Refusal.of('Give --seed or --seeds, not both.');
  const choices = { variant, seed: seed === undefined ? undefined : readSeed(seed) };
  if (command === 'ui') {
    const stray = ['at', 'seed', 'variant'].find((name) => name in texts);
    if (path === undefined && stray) throw Refusal.of(`--${stray} needs a scenario to open: slotscope ui FILE`);
    const chosen = port === undefined ? undefined : readCount('--port', port, HIGHEST_PORT, 0);
    return { command, path, ...choices, atMs: readMoment(at), port: chosen };
  }
  if (command === 'serve') {
    if (path !== undefined && topology !== undefined) throw Refusal.of('Give --topology or a file, not both.');
    if (path === undefined && variant !== undefined) throw Refusal.of('--variant needs a file that has variants.');
    const first = port === undefined ? FIRST_PORT : readCount('--port', port, HIGHEST_PORT);
    return { command, path, ...choices, topology: readTopology(topology ?? 'cluster'), port: first };
  }
  if (path === undefined) throw Refusal.of(`Say which scenario to ${command}: slotscope ${command} FILE`);
  const file = { path, ...choices };
  if (command === 'link') return { command, ...file, atMs: readMoment(at), base: readBase(base) };
  const batch = { seeds: seeds === undefined ? undefined : readSeeds(seeds), json };
  if (command === 'run') return { command, ...file, ...batch };
  // The file's own seed still decides the run that a search takes its aim from.
  if (file.seed !== undefined) batch.seeds = { first: file.seed, last: file.seed };
  const threads = jobs === undefined ? undefined : readCount('--jobs', jobs, MOST_JOBS);
  return { command, path, variant, ...batch, out, jobs: threads };
}

function checkOption({ name, rawName, value }: { name: string; rawName: string; value?: string }): void {
  const option = Object.hasOwn(OPTIONS, name) && OPTIONS[name];
  const flags = Object.keys(OPTIONS).map((known) => `--${known}`);
  if (!option) throw Refusal.of(unknownName('option', rawName, flags));
  if (option.type === 'boolean' && value !== undefined) throw Refusal.of(`${rawName} takes no value.`);
  if (option.type === 'string' && (!value || flags.includes(value))) throw Refusal.of(`${rawName} needs a value.`);
}
