import type { Scenario, Step } from '@slotscope/sim-core';
import { group } from 'd3-array';
import { t } from 'i18next';
import { formatDuration, hostName } from '../wording/format.ts';
import { describeStep } from '../wording/step.ts';

/** How a branch differs from the present scenario, a phrase for each thing. */
export function describeDifferences(present: Scenario, branch: Scenario): string[] {
  const [now, then] = [settingsOf(present), settingsOf(branch)];
  const settings = [...new Set([...now.keys(), ...then.keys()])]
    .filter((name) => now.get(name) !== then.get(name))
    .map((name) => {
      const [value, other] = [then, now].map((values) => values.get(name) ?? t('compare.unset'));
      return t('compare.setting', { name, value, other });
    });
  const extras = (side: 'with' | 'without', own: Scenario, other: Scenario): string[] =>
    [
      ...own.apps.filter((app) => !other.apps.some(({ name }) => name === app.name)).map(({ name }) => hostName(name)),
      ...stepsOnlyIn(own.steps, other.steps).map(describeTimedStep),
    ].map((what) => t(`compare.${side}`, { what }));
  return [...extras('with', branch, present), ...extras('without', present, branch), ...settings];
}

function stepsOnlyIn(steps: readonly Step[], others: readonly Step[]): Step[] {
  const contentOf = (step: Step): string => JSON.stringify({ ...step, id: undefined });
  const unmatched = group(others, contentOf);
  return steps.filter((step) => !unmatched.get(contentOf(step))?.pop());
}

function describeTimedStep(step: Step): string {
  const what = describeStep(step);
  return 'atMs' in step.start ? t('compare.step-at', { what, seconds: step.start.atMs / 1000 }) : what;
}

/** Each by the name that a scenario file gives it. */
function settingsOf({
  title,
  seed,
  durationMs,
  topology,
  network,
  config,
  nodes,
  apps,
}: Scenario): Map<string, string> {
  const of = (owner: string, values: object): [string, unknown][] =>
    Object.entries(values).map(([name, value]) => [`${owner} ${name}`.trim(), value]);
  const settings = [
    ...of('', { title: title || undefined, seed, duration: formatDuration(durationMs), ...config }),
    ...of('', { latency: formatDuration(network.latencyMs), jitter: formatDuration(network.jitterMs) }),
    ...of('topology', topology),
    ...Object.entries(nodes).flatMap(([node, own]) => of(node, own.config)),
    ...apps.flatMap(({ name, client }) => of(hostName(name), client)),
  ];
  return new Map(
    settings
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}
