import { check } from '../scenario/file/issues.ts';
import { Names } from '../scenario/file/names.ts';
import { type Flaw, Place, ScenarioError } from '../scenario/file/problem.ts';
import { resolveNodeNames } from '../scenario/file/resolve-setup.ts';
import { resolveStep, stepId } from '../scenario/file/resolve-step.ts';
import { Source } from '../scenario/file/source.ts';
import { stepSchema } from '../scenario/file/step-schema.ts';
import { isRecord } from '../scenario/file/values.ts';
import type { Scenario, Step } from '../scenario/scenario.ts';

const USAGE = 'Write one step as YAML, such as SLOTSCOPE "crash: B, for: 5s".';

/** Checks the steps that come while a scenario is served, as if each were the next of its file. */
export class StepReader {
  private readonly joins: { join: string }[];
  private count: number;

  constructor(private readonly scenario: Scenario) {
    this.joins = scenario.steps.flatMap((step) => (step.action === 'join' ? { join: step.host } : []));
    this.count = scenario.steps.length;
  }

  /** The step, or what is wrong with it. */
  read(text: string): Step | { problem: string } {
    try {
      const data = readYaml(text);
      return isRecord(data) ? this.resolve(data) : { problem: USAGE };
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error;
      return { problem: error.problems.map(({ message }) => message).join(' ') };
    }
  }

  private resolve(data: unknown): Step | { problem: string } {
    const { topology, apps, stores, steps } = this.scenario;
    const { value: written, flaws } = check(stepSchema, data);
    if (!written) return problemOf(flaws);
    const place = new Place(flaws);
    const names = new Names(
      resolveNodeNames(topology, [...this.joins, written], place),
      apps.map(({ name }) => name),
      steps.map(({ id }) => id),
      stores.map(({ path }) => path),
    );
    const step = resolveStep(
      written,
      stepId(written, this.count),
      { names, topology, stores, durationMs: Infinity },
      place,
    );
    if (!step || flaws.length > 0) return problemOf(flaws);
    if (step.action === 'join') this.joins.push({ join: step.host });
    this.count++;
    return step;
  }
}

function problemOf(flaws: readonly Flaw[]): { problem: string } {
  return { problem: flaws.map(({ message }) => message.english).join(' ') };
}

/** A step as a file has it, with or without its dash. On one line its braces may be left out too. */
function readYaml(text: string): unknown {
  const hasNoBraces = /^[^{\-\n][^\n]*$/.test(text) && text.includes(':');
  const { data } = new Source(hasNoBraces ? `{ ${text}\n}` : text);
  return Array.isArray(data) && data.length === 1 ? data[0] : data;
}
