import type { ScenarioEdit } from '../scenario/file/edit.ts';
import type { Scenario, Step } from '../scenario/scenario.ts';
import type { Challenge, Solution } from './schema.ts';

export type SettingScope = 'config' | 'client';

/** An added step, with its position in the file; or a changed setting. */
export type Move = { step: Step; position: number } | { scope: SettingScope; setting: string };

export function movesOf({ allow }: Challenge, start: Scenario, attempt: Scenario): Move[] {
  const steps = attempt.steps.map((step, position) => ({ step, position })).slice(start.steps.length);
  const settings = (['config', 'client'] as const).flatMap((scope) =>
    (allow[scope] ?? [])
      .filter((setting) => `${settingValues(start, scope, setting)}` !== `${settingValues(attempt, scope, setting)}`)
      .map((setting) => ({ scope, setting })),
  );
  return [...steps, ...settings];
}

/** The nodes' one value, or each app's. */
export function settingValues({ config, apps }: Scenario, scope: SettingScope, setting: string): unknown[] {
  return scope === 'config' ? [config[setting]] : apps.map(({ client }) => Reflect.get(client, setting));
}

/** The edits that make those moves. A setting that is undefined goes back to its default. */
export function editsFor({ steps = [], config = {}, client = {} }: Solution, { apps }: Scenario): ScenarioEdit[] {
  return [
    ...steps.map((addStep) => ({ addStep })),
    ...Object.entries(config).map(([setting, value]) => ({ set: ['config', setting], value })),
    ...Object.entries(client).flatMap(([setting, value]) =>
      apps.map(({ name }) => ({ set: ['apps', name, 'client', setting], value })),
    ),
  ];
}
