/** Adds seeded faults to a scenario until a promise breaks, and shrinks the find. All that it returns is plain data. */

export { FAULT_KINDS } from '../scenario/limits.ts';
export type { FaultKind, SearchLimits } from '../scenario/scenario.ts';
export { describeFault } from './describe.ts';
export { drawFaults, runTrial } from './draw.ts';
export { faultLine, findText, writeFault } from './find-text.ts';
export { type Plan, type PlannedFault, planFaults } from './plan.ts';
export { DEFAULT_SEEDS, type SeedRange, searchSeeds } from './seeds.ts';
export { type Attempt, shrink } from './shrink.ts';
export { DEFAULT_LIMITS, type Survey, surveyScenario } from './survey.ts';
export { Tally } from './tally.ts';
export { type AddedFault, type Find, isFind, type Run, type Trial, tryFaults, withFaults } from './trial.ts';
export type { Break } from './verdicts.ts';
