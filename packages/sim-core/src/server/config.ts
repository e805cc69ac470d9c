import { CommandError } from '../resp/reply.ts';
import { parseInteger } from '../store/arguments.ts';
import { DEFAULT_SETTINGS, EVICTION_POLICIES } from '../store/settings.ts';
import { orError } from './command.ts';
import { OUTPUT_BUFFER_LIMITS, parseBytes } from './memory-settings.ts';
import { KEYSPACE_EVENTS } from './notifications.ts';
import { parseSavePoints } from './save-points.ts';

interface Setting<Value> {
  initial: Value;
  /** The spelling from before Redis 5, which still works. */
  alias?: string;
  /** Throws a `CommandError` holding the reason. */
  parse(text: string, current?: Value): Value;
  /** For a value that CONFIG GET cannot print as it is. */
  format?(value: Value): string;
}

const INT_MAX = 2n ** 31n - 1n;
const LONG_MAX = 2n ** 63n - 1n;

function integer(initial: number, min: number, max = INT_MAX): Setting<number> {
  return {
    initial,
    parse: (text) => {
      const value = parseInteger(text, "argument couldn't be parsed into an integer");
      if (value < min || BigInt(value) > max) {
        throw new CommandError(`argument must be between ${min} and ${max} inclusive`);
      }
      return value;
    },
  };
}

function memory(initialBytes: number, minBytes: number): Setting<number> {
  const { parse } = integer(initialBytes, minBytes, LONG_MAX);
  return { initial: initialBytes, parse: (text) => parse(String(parseBytes(text, 'argument must be a memory value'))) };
}

function toggle(initial: boolean): Setting<boolean> {
  return {
    initial,
    parse: (text) => {
      if (!/^(yes|no)$/i.test(text)) throw new CommandError("argument must be 'yes' or 'no'");
      return text.toLowerCase() === 'yes';
    },
  };
}

function oneOf<const Word extends string>(initial: NoInfer<Word>, words: readonly Word[]): Setting<Word> {
  return {
    initial,
    parse: (text) => {
      const word = words.find((candidate) => candidate === text.toLowerCase());
      if (!word) throw new CommandError(`argument(s) must be one of the following: ${words.join(', ')}`);
      return word;
    },
  };
}

const savePoints: Setting<string> = {
  initial: '3600 1 300 100 60 10000',
  parse: (text) =>
    parseSavePoints(text)
      .map(({ seconds, changes }) => `${seconds} ${changes}`)
      .join(' '),
};

/** Redis takes any `hz` and brings it into range. */
const ticksPerSecond: Setting<number> = {
  initial: 10,
  parse: (text) => Math.min(500, Math.max(1, integer(10, 0).parse(text))),
};

/** In Redis's own units: `cluster-node-timeout` is in milliseconds, and the `repl-` times are in seconds. */
const SETTINGS = {
  hz: ticksPerSecond,
  save: savePoints,
  requirepass: { initial: '', parse: (text: string): string => text },
  databases: integer(DEFAULT_SETTINGS.databases, 1),
  maxmemory: memory(DEFAULT_SETTINGS.maxmemory, 0),
  'maxmemory-policy': oneOf(DEFAULT_SETTINGS['maxmemory-policy'], EVICTION_POLICIES),
  'maxmemory-samples': integer(DEFAULT_SETTINGS['maxmemory-samples'], 1),
  'lfu-log-factor': integer(DEFAULT_SETTINGS['lfu-log-factor'], 0),
  'lfu-decay-time': integer(DEFAULT_SETTINGS['lfu-decay-time'], 0),
  'notify-keyspace-events': KEYSPACE_EVENTS,
  'hash-max-listpack-entries': {
    ...integer(DEFAULT_SETTINGS['hash-max-listpack-entries'], 0, LONG_MAX),
    alias: 'hash-max-ziplist-entries',
  },
  'hash-max-listpack-value': {
    ...memory(DEFAULT_SETTINGS['hash-max-listpack-value'], 0),
    alias: 'hash-max-ziplist-value',
  },
  'list-max-listpack-size': {
    ...integer(DEFAULT_SETTINGS['list-max-listpack-size'], -(2 ** 31)),
    alias: 'list-max-ziplist-size',
  },
  'zset-max-listpack-entries': {
    ...integer(DEFAULT_SETTINGS['zset-max-listpack-entries'], 0, LONG_MAX),
    alias: 'zset-max-ziplist-entries',
  },
  'zset-max-listpack-value': {
    ...memory(DEFAULT_SETTINGS['zset-max-listpack-value'], 0),
    alias: 'zset-max-ziplist-value',
  },
  'set-max-intset-entries': integer(DEFAULT_SETTINGS['set-max-intset-entries'], 0, LONG_MAX),
  'hll-sparse-max-bytes': memory(DEFAULT_SETTINGS['hll-sparse-max-bytes'], 0),
  timeout: integer(0, 0),
  appendonly: toggle(false),
  appendfsync: oneOf('everysec', ['everysec', 'always', 'no']),
  'cluster-node-timeout': integer(15_000, 0, LONG_MAX),
  'cluster-require-full-coverage': toggle(true),
  'cluster-allow-reads-when-down': toggle(false),
  'cluster-allow-pubsubshard-when-down': toggle(true),
  'cluster-allow-replica-migration': toggle(true),
  'cluster-migration-barrier': integer(1, 0),
  'cluster-replica-no-failover': { ...toggle(false), alias: 'cluster-slave-no-failover' },
  'cluster-replica-validity-factor': { ...integer(10, 0), alias: 'cluster-slave-validity-factor' },
  'client-output-buffer-limit': OUTPUT_BUFFER_LIMITS,
  'min-replicas-max-lag': { ...integer(10, 0), alias: 'min-slaves-max-lag' },
  'min-replicas-to-write': { ...integer(0, 0), alias: 'min-slaves-to-write' },
  'repl-backlog-size': memory(2 ** 20, 1),
  'repl-backlog-ttl': integer(3600, 0, LONG_MAX),
  'repl-diskless-sync-delay': integer(5, 0),
  'repl-ping-replica-period': { ...integer(10, 1), alias: 'repl-ping-slave-period' },
  'repl-timeout': integer(60, 1),
  'replica-priority': { ...integer(100, 0), alias: 'slave-priority' },
  'replica-read-only': { ...toggle(true), alias: 'slave-read-only' },
  'replica-serve-stale-data': { ...toggle(true), alias: 'slave-serve-stale-data' },
} satisfies Record<string, Setting<unknown>>;

type SettingName = keyof typeof SETTINGS;

export type Config = { [Name in SettingName]: (typeof SETTINGS)[Name]['initial'] };

const ENTRIES = Object.entries(SETTINGS) as [SettingName, Setting<unknown>][];

const NAME_BY_SPELLING = new Map(
  ENTRIES.flatMap(([name, { alias }]) => (alias ? [name, alias] : [name]).map((spelling) => [spelling, name] as const)),
);

export const CONFIG_NAMES: readonly string[] = [...NAME_BY_SPELLING.keys()];

const settingOf = (name: SettingName): Setting<unknown> => SETTINGS[name];

export function settingName(spelling: string): SettingName | undefined {
  return NAME_BY_SPELLING.get(spelling.toLowerCase());
}

/** Why Redis would refuse this value, in its words. */
export function configProblem(spelling: string, value: string): string | undefined {
  const name = settingName(spelling);
  if (!name) return 'unknown option';
  const parsed = orError(() => ({ value: SETTINGS[name].parse(value) }));
  return 'error' in parsed ? parsed.error : undefined;
}

export function writeSetting(config: Config, spelling: string, value: string): void {
  const name = settingName(spelling);
  const problem = configProblem(spelling, value);
  if (!name || problem) throw new Error(`config ${spelling}: ${problem}`);
  Object.assign(config, { [name]: settingOf(name).parse(value, config[name]) });
}

export function readSetting(config: Config, name: SettingName): string {
  const value = config[name];
  const { format } = settingOf(name);
  if (format) return format(value);
  if (typeof value !== 'boolean') return String(value);
  return value ? 'yes' : 'no';
}

export function createConfig(overrides: Readonly<Record<string, string>>): Config {
  const config = Object.fromEntries(ENTRIES.map(([name, { initial }]) => [name, initial])) as Config;
  for (const [spelling, value] of Object.entries(overrides)) writeSetting(config, spelling, value);
  return config;
}
