import { DEFAULT_TUNING, parseSetting } from '../sentinel/conf.ts';
import { CONFIG_NAMES, type Config, configProblem, createConfig, readSetting, settingName } from '../server/config.ts';

type Written = Readonly<Record<string, string>>;

/**
 * What a deployment can be given: a data node's settings and a Sentinel's. Each takes its own and leaves the rest.
 * `requirepass` would shut out its apps, which have no password to give.
 */
export const SETTING_NAMES: readonly string[] = [
  ...CONFIG_NAMES.filter((name) => name !== 'requirepass'),
  ...Object.keys(DEFAULT_TUNING),
];

const isSentinels = (name: string): boolean => Object.hasOwn(DEFAULT_TUNING, name);

/** As CONFIG GET would print it. */
export function settingDefault(spelling: string): string | undefined {
  const name = settingName(spelling);
  if (name) return readSetting(createConfig({}), name);
  return isSentinels(spelling) ? `${sentinelTuning({})[spelling as keyof typeof DEFAULT_TUNING]}` : undefined;
}

export function settingProblem(name: string, value: string): string | undefined {
  if (!isSentinels(name)) return configProblem(name, value);
  return parseSetting(value) === undefined ? 'argument must be a positive integer' : undefined;
}

export function serverConfig(written: Written): Config {
  return createConfig(Object.fromEntries(Object.entries(written).filter(([name]) => !isSentinels(name))));
}

export function sentinelTuning(written: Written): typeof DEFAULT_TUNING {
  const own = Object.entries(written).filter(([name]) => isSentinels(name));
  return { ...DEFAULT_TUNING, ...Object.fromEntries(own.map(([name, value]) => [name, Number(value)])) };
}
