import type { Scenario } from '@slotscope/sim-core';
import {
  drawFaults,
  type Find,
  isFind,
  type SearchLimits,
  type SeedRange,
  searchSeeds,
  shrink,
  Tally,
  type Trial,
} from '@slotscope/sim-core/search';
import { Refusal } from '../refusal.ts';
import { Lane } from './lane.ts';

/** All that a search has learned so far, which is what remains of it after Ctrl-C. */
export interface Findings {
  stage: 'seeds' | 'shrinking' | 'done';
  tally: Tally;
  /** The best find so far, and how many faults it had before it was shrunk. */
  find?: Find;
  drawn?: number;
  firstMoot?: Trial;
  firstError?: Trial;
}

/** Enough seeds to tell limits that allow no fault here from a seed that happens to draw none. */
const SAMPLE_SEEDS = 100;

interface Hunt {
  path: string;
  scenario: Scenario;
  seeds: SeedRange;
  jobs: number;
  signal: AbortSignal;
  onBest(find: Find): void;
}

/** Surveys, searches and shrinks in worker threads, and keeps `findings` up to date. An abort ends it at once. */
export async function hunt({ path, scenario, seeds, jobs, signal, onBest }: Hunt, findings: Findings): Promise<void> {
  const lead = new Lane(scenario, signal);
  const lanes = [lead, ...Array.from({ length: jobs - 1 }, () => new Lane(scenario, signal))];
  const keep = (find: Find): void => {
    findings.find = find;
    if (findings.stage === 'seeds') findings.drawn = find.faults.length;
    onBest(find);
  };
  try {
    const survey = await lead.survey();
    const { baseline, limits } = survey;
    if (baseline.error?.name === 'RunLimitError') throw Refusal.of(`${path}: ${baseline.error.message}`);
    if (baseline.error) throw Object.assign(new Error(), baseline.error);
    if (isFind(baseline)) keep(baseline);
    else if (Array.from({ length: SAMPLE_SEEDS }, (_, seed) => drawFaults(survey, seed)).flat().length === 0)
      throw Refusal.of(`${path}: ${explainNoFaults(limits)}`);
    else {
      const runners = lanes.map((lane) => (seed: number) => lane.attempt({ seed, faults: drawFaults(survey, seed) }));
      const find = await searchSeeds(seeds, runners, { onFind: keep, onTrial: (trial) => count(trial, findings) });
      findings.stage = 'shrinking';
      if (find) await shrink(find, lead.attempt, { onBetter: keep });
    }
    findings.stage = 'done';
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}

function count(trial: Trial, findings: Findings): void {
  findings.tally.add(trial);
  if (trial.moot.length > 0) findings.firstMoot ??= trial;
  if (trial.error) findings.firstError ??= trial;
}

function explainNoFaults({ faults, targets }: SearchLimits): string {
  const cause =
    faults.join() === 'migrate'
      ? 'A migration needs a cluster with two masters, and is a fault of nodes.'
      : targets === 'apps'
        ? 'It is limited to apps, and there are none.'
        : 'A fault of a link needs two hosts.';
  return `"search" allows no fault that this scenario can have. ${cause}`;
}

export const noFindings = (): Findings => ({ stage: 'seeds', tally: new Tally() });
