import type { MessagePort } from 'node:worker_threads';
import { loadLuaEngine, runScenario, type Scenario } from '@slotscope/sim-core';
import { type Attempt, type Run, surveyScenario, tryFaults } from '@slotscope/sim-core/search';
import { drain } from '../play.ts';

export type Job = 'survey' | Parameters<Attempt>[0];

/** What a worker thread does: it answers each job with a survey or a trial of its scenario. */
export async function takeJobs(port: MessagePort, scenario: Scenario): Promise<void> {
  const lua = await loadLuaEngine();
  const run: Run = (played, onEvent) => runScenario(played, { lua, onEvent, drain });
  port.on('message', async (job: Job) => {
    port.postMessage(await (job === 'survey' ? surveyScenario(scenario, run) : tryFaults(scenario, job, run)));
  });
}
