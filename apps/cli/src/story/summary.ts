import type { RunResult, Scenario } from '@slotscope/sim-core';
import { formatDuration, listWith, plural } from '@slotscope/sim-core/scenario';
import type { Line, Tone } from '../terminal.ts';
import { clock } from './chorus.ts';

type Hold = RunResult['holds'][number];

const END_TONES: Record<Hold['end'], Tone> = {
  released: 'green',
  open: 'dim',
  lost: 'red',
  failed: 'red',
  crashed: 'red',
};

export function describeTopology({ topology }: Scenario): string {
  if (topology.kind === 'standalone') return 'one node';
  if (topology.kind === 'replication') return `a master with ${plural(topology.replicas, 'replica')}`;
  if (topology.kind === 'independent') return plural(topology.nodes, 'independent node');
  if (topology.kind === 'sentinel')
    return `a master with ${plural(topology.replicas, 'replica')} and ${plural(topology.sentinels, 'Sentinel')}`;
  if (topology.formed === false) return plural(topology.masters * (1 + topology.replicas), 'bare cluster node');
  return `a cluster of ${plural(topology.masters, 'master')} and ${plural(topology.masters * topology.replicas, 'replica')}`;
}

export function heading(scenario: Scenario, variant: string | undefined, seeds: string): Line[] {
  const apps = listWith(
    'and',
    scenario.apps.map(({ name }) => name),
  );
  const facts = [describeTopology(scenario), apps, variant && `variant ${variant}`, seeds];
  const title: Line[] = scenario.title ? [[['bold', scenario.title]]] : [];
  return [...title, [['dim', facts.filter(Boolean).join(' · ')]], []];
}

export function section(title: string, lines: Line[]): Line[] {
  return lines.length === 0 ? [] : [[], [['bold', title]], ...lines.map((line) => ['  ', ...line])];
}

function holdLines(holds: readonly Hold[]): Line[] {
  const column = (cell: (hold: Hold) => string, align: 'padEnd' | 'padStart'): ((hold: Hold) => string) => {
    const width = holds.reduce((widest, hold) => Math.max(widest, cell(hold).length), 0);
    return (hold) => cell(hold)[align](width);
  };
  const app = column((hold) => hold.app, 'padEnd');
  const lock = column((hold) => hold.lock, 'padEnd');
  const from = column((hold) => clock(hold.from), 'padStart');
  const to = column((hold) => clock(hold.to), 'padStart');
  return holds.map((hold) => [
    `${app(hold)}  ${lock(hold)}  ${from(hold)} to ${to(hold)}  `,
    [END_TONES[hold.end], hold.end],
    ...(hold.kind ? [`  ${hold.kind}${hold.token === undefined ? '' : `, token ${hold.token}`}`] : []),
  ]);
}

function expectationLine({ id, passed, message }: RunResult['expectations'][number]): Line {
  return [passed ? ['green', '✓ '] : ['red', '✗ '], id === undefined ? message : `${id}: ${message}`];
}

function unfiredLine({ id, start }: Scenario['steps'][number]): Line {
  const reason =
    'atMs' in start
      ? `it is due at ${formatDuration(start.atMs)}, after the run ends`
      : `the ${start.after.matcher.event} that it waits for did not come in time`;
  return [['yellow', `${id}: `], reason];
}

function when(violation: RunResult['violations'][number]): string {
  return 'to' in violation ? `from ${clock(violation.at)} to ${clock(violation.to)}` : `at ${clock(violation.at)}`;
}

/** All that follows the story of one run. */
export function outcome({ steps }: Scenario, result: RunResult): Line[] {
  const { holds, violations, expectations, unfired, simulatedMs, hash } = result;
  const neverFired = new Set(unfired);
  const violationLines = violations.map(
    (violation): Line => [['red', violation.check], `: ${violation.message}, ${when(violation)}`],
  );
  return [
    ...section('Holds', holdLines(holds)),
    ...section('Violations', violations.length === 0 && holds.length > 0 ? [['none']] : violationLines),
    ...section('Steps that never fired', steps.filter(({ id }) => neverFired.has(id)).map(unfiredLine)),
    ...section('Expectations', expectations.map(expectationLine)),
    [],
    [['dim', `${formatDuration(simulatedMs)} simulated · hash ${hash}`]],
  ];
}

/** One run among many: a line, and under it the expectations that failed. */
export function seedOutcome({ seed, hash, holds, violations, expectations, unfired }: RunResult): Line[] {
  const failed = expectations.filter(({ passed }) => !passed);
  const counts = [plural(holds.length, 'hold'), plural(violations.length, 'violation')];
  if (unfired.length > 0) counts.push(`${plural(unfired.length, 'step')} never fired`);
  return [
    [failed.length === 0 ? ['green', '✓'] : ['red', '✗'], ` seed ${seed}  `, ['dim', hash], `  ${counts.join(', ')}`],
    ...failed.map((expectation) => ['    ', ...expectationLine(expectation)]),
  ];
}
