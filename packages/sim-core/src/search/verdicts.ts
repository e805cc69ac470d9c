import type { CheckName, Violation } from '../checkers/violation.ts';
import type { TraceEvent } from '../events/index.ts';
import { watchFor } from '../scenario/matcher.ts';
import type { RunResult } from '../scenario/run/runner.ts';
import type { Expectation, Fault, Migration, Scenario } from '../scenario/scenario.ts';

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

/** Follows a run to learn whether it gave one expectation anything to judge. */
interface Premise {
  read(event: TraceEvent): void;
  isMet: boolean;
}

/** Sorts a run's failures into broken promises, and expectations that its faults made moot. */
export class Verdicts {
  private readonly premises: (Premise | undefined)[];

  constructor(private readonly scenario: Scenario) {
    this.premises = scenario.expect.map(premiseOf);
  }

  read(event: TraceEvent): void {
    for (const premise of this.premises) if (premise?.isMet === false) premise.read(event);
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
    if (expectation.kind === 'check' || this.premises[index]?.isMet === false) return true;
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

/** A step must have been answered, and an event's `after` and `before` must have come. */
function premiseOf(expectation: Expectation): Premise | undefined {
  const awaited: ((event: TraceEvent) => boolean)[] = [];
  if (expectation.kind === 'answer') {
    const { step } = expectation;
    awaited.push((event) => (event.type === 'step.answered' || event.type === 'step.failed') && event.step === step);
  } else if (expectation.kind === 'event') {
    awaited.push(...[expectation.after, expectation.before].flatMap((bound) => (bound ? watchFor(bound) : [])));
  }
  if (awaited.length === 0) return undefined;
  return {
    isMet: false,
    read(event) {
      if (awaited[0]?.(event)) awaited.shift();
      this.isMet = awaited.length === 0;
    },
  };
}
