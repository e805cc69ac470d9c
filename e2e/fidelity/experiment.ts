/**
 * One of the recorded scenarios, repeated on the simulator. Each file in `experiments/` exports `EXPERIMENTS`.
 * They run outside vitest, so they use `Simulation` (packages/sim-core/test/support/simulation.ts) and not `World`.
 */
export interface Experiment {
  /** Its key in `recordings/timings.json`. */
  name: string;
  /** One trial's value of each recorded metric. A metric that is left out, or NaN, did not occur in this trial. */
  measure(seed: number): Record<string, number>;
}
