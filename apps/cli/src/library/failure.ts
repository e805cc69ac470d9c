import type { SimulationResult } from './types.ts';

export interface Evidence {
  /** YAML, with the seed and every fault in it. */
  scenario: string;
  result: SimulationResult;
  /** Undefined if the trace could not be saved. */
  tracePath: string | undefined;
}

/** A run that failed. `simulate(error.scenario, apps)` plays it again. `cause` is what was thrown, if anything was. */
export class SimulationError extends Error implements Evidence {
  override readonly name = 'SimulationError';
  readonly seed: number;
  declare readonly scenario: string;
  declare readonly result: SimulationResult;
  readonly tracePath: string | undefined;

  constructor(message: string, { scenario, result, tracePath }: Evidence, options?: ErrorOptions) {
    super(message, options);
    this.seed = result.seed;
    this.tracePath = tracePath;
    // Test runners print whatever is enumerable, which would bury the message.
    Object.defineProperties(this, { scenario: { value: scenario }, result: { value: result } });
  }
}
