import type { Scenario } from '@slotscope/sim-core';
import { formatCount, formatDuration, plural } from '@slotscope/sim-core/scenario';
import {
  describeFault,
  FAULT_KINDS,
  type Find,
  faultLine,
  type Tally,
  type Trial,
  writeFault,
} from '@slotscope/sim-core/search';
import type { SearchRequest } from '../arguments.ts';
import { clock } from '../story/chorus.ts';
import { section } from '../story/summary.ts';
import type { Line } from '../terminal.ts';
import type { Findings } from './hunt.ts';

/** The find in plain words, or else that there was none; and what was tried. */
export function report(findings: Findings, scenario: Scenario, wallMs: number): Line[] {
  const { find, tally, firstMoot, firstError } = findings;
  const moot = firstMoot && [
    [`In ${plural(tally.moot, 'run')} the faults left an expectation nothing to judge, which is no find.`],
    [`Seed ${firstMoot.seed}: ${firstMoot.moot[0]}`],
  ];
  return [
    ...(find ? findLines(find, findings) : noFindLines(findings, scenario)),
    ...section('Tried', tally.seeds > 0 ? triedLines(tally, wallMs) : []),
    ...section('Moot', moot ?? []),
    ...section('Not judged', firstError ? errorLines(firstError, tally) : []),
  ];
}

function findLines(find: Find, { stage, drawn = 0 }: Findings): Line[] {
  const { seed, faults, firedAtMs, broke } = find;
  const promise = broke.check ?? 'an expectation';
  const happenings = faults.map((fault, index) => ({ atMs: firedAtMs[index] ?? null, text: describeFault(fault) }));
  const story = [...happenings, { atMs: broke.atMs, text: broke.message }]
    .flatMap(({ atMs, text }) => (atMs === null ? [] : { atMs, text }))
    .sort((a, b) => a.atMs - b.atMs)
    .map(
      ({ atMs, text }): Line => [
        ['dim', `${clock(atMs).padStart(10)}  `],
        [text === broke.message ? 'red' : undefined, text],
      ],
    );
  if (faults.length === 0)
    return [
      [['red', `With no fault added, seed ${seed} already breaks ${promise}.`], ' Mend that first.'],
      [],
      ...story,
    ];
  const shrunk = drawn > faults.length ? `, shrunk from ${drawn}` : '';
  const stopped: Line[] = stage === 'done' ? [] : [[['yellow', 'Stopped early: this is the best find so far.']]];
  return [
    [['red', `Seed ${seed} breaks ${promise}`], ` with ${plural(faults.length, 'fault')}${shrunk}.`],
    ...stopped,
    [],
    ...story,
    ...section('Steps added', stepLines(find)),
  ];
}

function noFindLines({ stage, tally }: Findings, { expect }: Scenario): Line[] {
  const verdict = `${expect.length > 0 ? 'No expectation failed' : 'No check broke'} in ${plural(tally.seeds - tally.errors, 'run')}.`;
  return [
    [stage === 'done' ? ['bold', verdict] : ['yellow', `Stopped early. ${verdict}`]],
    ['That is no proof: other seeds, other faults or a longer run may still break it.'],
  ];
}

function triedLines({ seeds, faults, simulatedMs }: Tally, wallMs: number): Line[] {
  const kinds = FAULT_KINDS.flatMap((kind) => (faults[kind] ? `${formatCount(faults[kind])} ${kind}` : []));
  const minutes = simulatedMs / 60_000;
  const simulated =
    minutes < 5
      ? formatDuration(simulatedMs)
      : minutes < 120
        ? `${Math.round(minutes)} min`
        : `${formatCount(Math.round(minutes / 6) / 10)} h`;
  return [
    [`${plural(seeds, 'seed')} · ${simulated} simulated in ${(wallMs / 1000).toFixed(1)} s`],
    [`Faults: ${kinds.join(', ') || 'none fired'}`],
  ];
}

function errorLines(trial: Trial, { errors }: Tally): Line[] {
  const cause = trial.error?.name === 'RunLimitError' ? 'passed a limit' : 'hit a bug in Slotscope, not in your setup';
  return [
    [['yellow', `${plural(errors, 'run')} did not finish.`], ` Seed ${trial.seed} ${cause}: ${trial.error?.message}`],
    ...stepLines(trial),
  ];
}

const stepLines = ({ faults }: Trial): Line[] => faults.map((fault) => [`- ${faultLine(fault)}`]);

/** The command that replays a find, or that saves it if there was no `--out`. */
export function nextStep({ path, variant, out }: SearchRequest, { seed, faults }: Find): Line[] {
  const command = (...words: string[]): Line => [['cyan', `slotscope ${words.map(shellWord).join(' ')}`]];
  const file = [path, ...(variant === undefined ? [] : ['--variant', variant]), '--seed', `${seed}`];
  if (out !== undefined) return section('Replay it', [command('run', out)]);
  if (faults.length === 0) return section('Replay it', [command('run', ...file)]);
  const name = path.endsWith('found.yaml') ? 'found-again.yaml' : 'found.yaml';
  return section('Save and replay it', [command('search', ...file, '--out', name), command('run', name)]);
}

function shellWord(word: string): string {
  return /^[\p{L}\p{N}_./:@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function toJson({ stage, find, tally, firstError }: Findings, text: string | undefined, wallMs: number): object {
  const schedule = ({ seed, faults }: Trial): object => ({ seed, faults: faults.map(writeFault) });
  return {
    find: find ? { ...schedule(find), broke: find.broke, hash: find.result.hash, scenario: text } : null,
    stopped: stage !== 'done',
    tried: tally,
    error: firstError ? { ...schedule(firstError), message: firstError.error?.message } : null,
    wallMs,
  };
}
