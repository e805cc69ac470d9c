import { parseArgs } from 'node:util';
import { notSupported, overLimit, quote, unknownName } from '@slotscope/sim-core/scenario';
import { Refusal } from './refusal.ts';

export const HELP = `Usage: slotscope run FILE [options]

Plays a scenario (YAML or JSON) on simulated Redis nodes and tells its story.

Options:
  --seed N        Use this seed in place of the file's
  --seeds A..B    Run once for each seed from A to B
  --variant NAME  Play one of the file's variants
  --json          Print one line of JSON for each seed
  -h, --help      Show this help
  -V, --version   Show the version

Exit code: 0, or 1 if an expectation failed, or 2 for bad input.`;

const OPTIONS = {
  seed: { type: 'string' },
  seeds: { type: 'string' },
  variant: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const;

const PLANNED_COMMANDS = ['search', 'serve', 'link', 'ui'];
const MOST_SEEDS = 100_000;

export interface RunRequest {
  path: string;
  variant?: string;
  seed?: number;
  seeds?: { first: number; last: number };
  json: boolean;
}

/** Throws a `Refusal`. */
export function readArguments(args: string[]): RunRequest | 'help' | 'version' {
  // Not strict: its own errors suggest nothing, and one of them recommends `--`.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [command, path, extra] = positionals;
  if (values.help || command === 'help') return 'help';
  if (values.version) return 'version';
  if (command === undefined) throw new Refusal(HELP.split('\n').map((line) => [line]));
  if (PLANNED_COMMANDS.includes(command)) throw Refusal.of(notSupported(quote(command)));
  for (const token of tokens) if (token.kind === 'option') checkOption(token);
  if (command !== 'run') throw Refusal.of(`${unknownName('command', command, ['run'])} Usage: slotscope run FILE`);
  if (path === undefined) throw Refusal.of('Say which scenario to run: slotscope run FILE');
  if (extra !== undefined) throw Refusal.of(`"run" takes one file, but it was also given ${quote(extra)}.`);

  const { seed, seeds, variant } = values as Record<string, string | undefined>;
  if (seed !== undefined && seeds !== undefined) throw Refusal.of('Give --seed or --seeds, not both.');
  return {
    path,
    variant,
    seed: seed === undefined ? undefined : readSeed(seed),
    seeds: seeds === undefined ? undefined : readSeeds(seeds),
    json: values.json === true,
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

function readSeeds(text: string): RunRequest['seeds'] {
  const [, from, to] = /^(.*)\.\.(.*)$/.exec(text) ?? [];
  const [first, last] = [toSeed(from), toSeed(to)];
  if (!(first <= last)) throw Refusal.of(`--seeds takes a rising range such as 1..20, not ${quote(text)}.`);
  if (last - first >= MOST_SEEDS) throw Refusal.of(overLimit('seeds', MOST_SEEDS));
  return { first, last };
}
