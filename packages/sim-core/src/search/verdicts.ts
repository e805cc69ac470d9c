import type { CheckName, Violation } from '../checkers/violation.ts';
import type { TraceEvent } from '../events/index.ts';
import type { RunResult } from '../scenario/run/runner.ts';
import type { Expectation, Fault, Migration, Scenario } from '../scenario/scenario.ts';
import { type Premise, premiseOf } from './premises.ts';

/** A broken promise. It has `check`, or `expectation` (a position in the result's list, from 0), or both. */
export interface Break {
  check?: CheckName;
  expectation?: number;
  /** The expectation's own. */
  id?: string;
  message: string;
  /** When the violation began, or else the end of the run. */
  atMs: number;
}

/** Sorts a run's failures into broken promises, and expectations that its faults made moot. */
export class Verdicts {
  private readonly premises: (Premise | undefined)[];

  constructor(private readonly scenario: Scenario) {
    this.premises = scenario.expect.map((expectation) => premiseOf(expectation, scenario));
  }

  read(event: TraceEvent): void {
    for (const premise of this.premises) premise?.read(event);
  }

  of(result: RunResult, faults: readonly (Fault | Migration)[]): { breaks: Break[]; moot: string[] } {
    const { expect } = this.scenario;
    const breaks: Break[] = expect.length === 0 ? result.violations.map(toBreak) : [];
    const moot: string[] = [];
    for (const [index, { passed, ...named }] of result.expectations.entries()) {
      if (passed) continue;
      const expectation = expect[index];
      const excess = expectation?.kind === 'check' && excessViolation(expectation, result);
      if (excess) breaks.push({ ...named, ...toBreak(excess), expectation: index });
      else if (expectation && faults.length > 0 && this.isMoot(expectation, index, faults)) moot.push(named.message);
      else breaks.push({ ...named, expectation: index, atMs: result.simulatedMs });
    }
    return { breaks, moot };
  }

  private isMoot(expectation: Expectation, index: number, faults: readonly (Fault | Migration)[]): boolean {
    // Too few violations: the faults spoiled a demonstration, and broke no promise.
    if (expectation.kind === 'check' || this.premises[index]?.isMet() === false) return true;
    if (expectation.kind !== 'event' || expectation.count.max !== undefined) return false;
    // Nothing can be expected of a host that was stopped.
    const { app, node } = expectation.matcher;
    return faults.some((fault) => fault.action !== 'skew' && 'host' in fault && fault.host === (app ?? node));
  }
}

const toBreak = ({ check, message, at }: Violation): Break => ({ check, message, atMs: at });

function excessViolation(
  { check, violations: { max } }: Expectation & { kind: 'check' },
  { violations }: RunResult,
): Violation | undefined {
  return max === undefined ? undefined : violations.filter((violation) => violation.check === check)[max];
}
