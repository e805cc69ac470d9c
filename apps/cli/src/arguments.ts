import { parseArgs } from 'node:util';
import { FIRST_PORT, TOPOLOGY_KINDS } from '@slotscope/sim-core/live';
import { listWith, notSupported, overLimit, parseDuration, quote, unknownName } from '@slotscope/sim-core/scenario';
import { DEFAULT_SEEDS, type SeedRange } from '@slotscope/sim-core/search';
import { Refusal } from './refusal.ts';

/** Where `npm start` serves the app. */
const DEFAULT_BASE = 'http://127.0.0.1:4173/';

export const HELP = `Usage: slotscope run FILE [options]
       slotscope search FILE [options]
       slotscope link FILE [options]
       slotscope serve [--topology KIND | FILE] [options]

run plays a scenario (YAML or JSON) on simulated Redis nodes and tells its story.
search adds random faults until an expectation fails, and shrinks what it finds.
link prints an address that opens the scenario in the sandbox.
serve runs simulated nodes on 127.0.0.1 in real time, for real Redis clients.

Options:
  --seed N        Use this seed in place of the file's
  --variant NAME  Play one of the file's variants
  --seeds A..B    run: play once for each seed from A to B
                  search: the seeds to try (default ${DEFAULT_SEEDS.first}..${DEFAULT_SEEDS.last})
  --json          run: print one line of JSON for each seed; search: one in all
  --out FILE      search: write the scenario that replays the find
  --jobs N        search: threads to use (default one for each core)
  --at TIME       link: open at this moment, such as 12.5s
  --base URL      link: where the app is served (default ${DEFAULT_BASE})
  --topology KIND serve: ${TOPOLOGY_KINDS.join(', ')} (default cluster)
  --port N        serve: the first node's port (default ${FIRST_PORT})
  -h, --help      Show this help
  -V, --version   Show the version

Exit code: 0, or 1 if an expectation failed or a search found something, or 2 for bad input.`;

const OPTIONS = {
  seed: { type: 'string' },
  seeds: { type: 'string' },
  variant: { type: 'string' },
  json: { type: 'boolean' },
  out: { type: 'string' },
  jobs: { type: 'string' },
  at: { type: 'string' },
  base: { type: 'string' },
  topology: { type: 'string' },
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const;

/** Each command, with the options that it takes beyond those that all do. */
const COMMANDS = {
  run: ['seeds', 'json'],
  search: ['seeds', 'json', 'out', 'jobs'],
  link: ['at', 'base'],
  serve: ['topology', 'port'],
};
const PLANNED_COMMANDS = ['ui'];
const MOST_SEEDS = 100_000;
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

/** Throws a `Refusal`. */
export function readArguments(
  args: string[],
): RunRequest | SearchRequest | LinkRequest | ServeRequest | 'help' | 'version' {
  // Not strict: its own errors suggest nothing, and one of them recommends `--`.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [command, path, extra] = positionals;
  if (values.help || command === 'help') return 'help';
  if (values.version) return 'version';
  if (command === undefined) throw new Refusal(HELP.split('\n').map((line) => [line]));
  if (PLANNED_COMMANDS.includes(command)) throw Refusal.of(notSupported(quote(command)));
  for (const token of tokens) if (token.kind === 'option') checkOption(token);
  if (command !== 'run' && command !== 'search' && command !== 'link' && command !== 'serve')
    throw Refusal.of(`${unknownName('command', command, Object.keys(COMMANDS))} Usage: slotscope run FILE`);
  if (extra !== undefined) throw Refusal.of(`"${command}" takes one file, but it was also given ${quote(extra)}.`);
  for (const [other, options] of Object.entries(COMMANDS)) {
    const stray = options.find((name) => name in values && !COMMANDS[command].includes(name));
    if (stray) throw Refusal.of(`--${stray} goes with "${other}", not with "${command}".`);
  }

  const texts = values as Record<string, string | undefined>;
  const { seed, seeds, variant, out, jobs, at = '0', base = DEFAULT_BASE, topology, port = `${FIRST_PORT}` } = texts;
  if (seed !== undefined && seeds !== undefined) throw Refusal.of('Give --seed or --seeds, not both.');
  const choices = { variant, seed: seed === undefined ? undefined : readSeed(seed) };
  if (command === 'serve') {
    if (path !== undefined && topology !== undefined) throw Refusal.of('Give --topology or a file, not both.');
    if (path === undefined && variant !== undefined) throw Refusal.of('--variant needs a file that has variants.');
    return {
      command,
      path,
      ...choices,
      topology: readTopology(topology ?? 'cluster'),
      port: readCount('--port', port, HIGHEST_PORT),
    };
  }
  if (path === undefined) throw Refusal.of(`Say which scenario to ${command}: slotscope ${command} FILE`);
  const file = { path, ...choices };
  if (command === 'link') return { command, ...file, atMs: readMoment(at), base: readBase(base) };
  const batch = { seeds: seeds === undefined ? undefined : readSeeds(seeds), json: values.json === true };
  if (command === 'run') return { command, ...file, ...batch };
  // The file's own seed still decides the run that a search takes its aim from.
  if (file.seed !== undefined) batch.seeds = { first: file.seed, last: file.seed };
  return {
    command,
    path,
    variant,
    ...batch,
    out,
    jobs: jobs === undefined ? undefined : readCount('--jobs', jobs, MOST_JOBS),
  };
}

function checkOption({ name, rawName, value }: { name: string; rawName: string; value?: string }): void {
  const [, option] = Object.entries(OPTIONS).find(([known]) => known === name) ?? [];
  const flags = Object.keys(OPTIONS).map((known) => `--${known}`);
  if (!option) throw Refusal.of(unknownName('option', rawName, flags));
  if (option.type === 'boolean' && value !== undefined) throw Refusal.of(`${rawName} takes no value.`);
  if (option.type === 'string' && (!value || flags.includes(value))) throw Refusal.of(`${rawName} needs a value.`);
}

function toSeed(text: string | undefined): number {
  return text !== undefined && /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : Number.NaN;
}

function readSeed(text: string): number {
  if (toSeed(text) >= 0) return toSeed(text);
  const remedy = text.includes('..') ? ' For a range, use --seeds.' : '';
  throw Refusal.of(`--seed takes a whole number from 0 to 2^53 - 1, not ${quote(text)}.${remedy}`);
}

function readSeeds(text: string): SeedRange {
  const [, from, to] = /^(.*)\.\.(.*)$/.exec(text) ?? [];
  const [first, last] = [toSeed(from), toSeed(to)];
  if (!(first <= last)) throw Refusal.of(`--seeds takes a rising range such as 1..20, not ${quote(text)}.`);
  if (last - first >= MOST_SEEDS) throw Refusal.of(overLimit('seeds', MOST_SEEDS));
  return { first, last };
}

function readTopology(text: string): string {
  const kind = TOPOLOGY_KINDS.find((known) => known === text.toLowerCase());
  if (kind) return kind;
  throw Refusal.of(`--topology takes ${listWith('or', TOPOLOGY_KINDS)}, not ${quote(text)}.`);
}

function readCount(option: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw Refusal.of(`${option} takes a whole number from 1 to ${most}, not ${quote(text)}.`);
}

function readMoment(text: string): number {
  const atMs = parseDuration(text);
  if (atMs !== undefined) return atMs;
  throw Refusal.of(`--at takes a time with its unit, such as 12.5s or 300ms, not ${quote(text)}.`);
}

function readBase(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw Refusal.of(`--base takes an address that starts with http:// or https://, not ${quote(text)}.`);
}
