import { FIRST_PORT, TOPOLOGY_KINDS } from '@slotscope/sim-core/live';
import { DEFAULT_SEEDS } from '@slotscope/sim-core/search';

export const UI_PORT = 4173;
export const DEFAULT_BASE = `http://127.0.0.1:${UI_PORT}/`;

interface CommandHelp {
  operand?: string;
  summary: string;
  /** Each as it is typed, with a word in capitals if it takes a value. The parser reads these too. */
  options: Record<string, string>;
  example: string;
}

const SEED = { '--seed N': "Use this seed in place of the file's" };
const VARIANT = { '--variant NAME': "Play one of the file's variants" };
const AT = { '--at TIME': 'Open at this moment, such as 12.5s' };

export const COMMANDS = {
  run: {
    operand: 'FILE',
    summary: 'Play a scenario on simulated Redis nodes, and tell its story',
    options: {
      ...SEED,
      '--seeds A..B': 'Play once for each seed from A to B',
      ...VARIANT,
      '--json': 'Print one line of JSON for each seed',
    },
    example: 'short-lease --variant watchdog',
  },
  search: {
    operand: 'FILE',
    summary: 'Add random faults until an expectation fails, and shrink the find',
    options: {
      '--seed N': 'Try this seed alone',
      '--seeds A..B': `The seeds to try (default ${DEFAULT_SEEDS.first}..${DEFAULT_SEEDS.last})`,
      ...VARIANT,
      '--json': 'Print the outcome as one line of JSON',
      '--out FILE': 'Write the scenario that replays the find',
      '--jobs N': 'Threads to use (default one for each core)',
    },
    example: 'search/cluster --out found.yaml',
  },
  serve: {
    operand: '[FILE]',
    summary: 'Run simulated nodes on 127.0.0.1, for real Redis clients',
    options: {
      '--topology KIND': `${TOPOLOGY_KINDS.join(', ')} (default cluster)`,
      '--port N': `The first node's port (default ${FIRST_PORT})`,
      ...SEED,
      ...VARIANT,
    },
    example: '--topology sentinel',
  },
  ui: {
    operand: '[FILE]',
    summary: 'Serve the course and the sandbox on 127.0.0.1',
    options: { '--port N': `The port, or 0 for any free one (default ${UI_PORT})`, ...AT, ...SEED, ...VARIANT },
    example: 'short-lease --at 4.5s',
  },
  link: {
    operand: 'FILE',
    summary: 'Print an address that opens a scenario in the sandbox',
    options: { ...AT, '--base URL': `Where the app is served (default ${DEFAULT_BASE})`, ...SEED, ...VARIANT },
    example: 'short-lease --at 4.5s',
  },
  list: {
    summary: 'List the bundled scenarios',
    options: { '--json': 'Print one line of JSON for each, with its variants and its path' },
    example: '--json',
  },
} satisfies Record<string, CommandHelp>;

export type Command = keyof typeof COMMANDS;

const ABOUT_FILE = 'FILE is a scenario in YAML or JSON, or a name that "slotscope list" shows.';
const HELP_OPTION = { '-h, --help': 'Show this help' };

export function helpFor(command: Command | undefined): string {
  if (command === undefined) return overview();
  const { operand, summary, options, example }: CommandHelp = COMMANDS[command];
  return [
    `Usage: ${usageOf(command)} [options]`,
    `${summary}.${operand ? `\n${ABOUT_FILE}` : ''}`,
    `Options:\n${table({ ...options, ...HELP_OPTION })}`,
    `Example:\n  slotscope ${command} ${example}`,
  ].join('\n\n');
}

function overview(): string {
  const names = Object.keys(COMMANDS) as Command[];
  const usages = names.map((name) =>
    [usageOf(name), ...Object.keys(COMMANDS[name].options).map((option) => `[${option}]`)].join(' '),
  );
  return [
    `Usage: ${usages.join('\n       ')}`,
    `Commands:\n${table(Object.fromEntries(names.map((name) => [name, COMMANDS[name].summary])))}`,
    ABOUT_FILE,
    `Options:\n${table({ '-h, --help': "Show this help, or after a command that command's", '-V, --version': 'Show the version' })}`,
    'Exit code: 0, or 1 if an expectation failed or a search found something, or 2 for bad input.',
  ].join('\n\n');
}

function usageOf(command: Command): string {
  const { operand = '' }: CommandHelp = COMMANDS[command];
  return `slotscope ${command} ${operand}`.trimEnd();
}

function table(rows: Record<string, string>): string {
  const width = Math.max(...Object.keys(rows).map((name) => name.length));
  return Object.entries(rows)
    .map(([name, text]) => `  ${name.padEnd(width)}  ${text}`)
    .join('\n');
}
