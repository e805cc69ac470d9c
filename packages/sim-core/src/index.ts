export type * from './events/index.ts';
export { parseScenario, resolveScenario, type ScenarioDocument, variantNames } from './scenario/file/document.ts';
export { ScenarioError } from './scenario/file/problem.ts';
export { type RunResult, runScenario } from './scenario/run/runner.ts';
export type { Scenario } from './scenario/scenario.ts';
export { loadLuaEngine } from './server/lua/wasmoon.ts';
