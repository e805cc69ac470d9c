export type * from './events/index.ts';
export type { TraceSoFar } from './kernel/trace.ts';
export { parseScenario, resolveScenario, type ScenarioDocument, variantNames } from './scenario/file/document.ts';
export { editScenario, type ScenarioEdit } from './scenario/file/edit.ts';
export { type Problem as ScenarioProblem, ScenarioError } from './scenario/file/problem.ts';
export { type RunResult, runScenario } from './scenario/run/runner.ts';
export type { Scenario, Step } from './scenario/scenario.ts';
export type { Phrase } from './scenario/text/say.ts';
export { loadLuaEngine } from './server/lua/wasmoon.ts';
