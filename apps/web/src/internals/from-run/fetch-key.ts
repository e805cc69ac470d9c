import type { ScenarioEdit } from '@slotscope/sim-core';
import type { TakenKey, Taking } from '@slotscope/sim-core/internals';
import { loadWork } from '../../share/autosave.ts';
import { bundledScenario, editsOf } from '../../share/bundled-scenarios.ts';
import { checkScenario } from '../../simulation/check.ts';
import { runJob } from '../../simulation/workers.ts';
import type { FigureName } from '../catalogue.ts';
import { fingerprintOf, type KeyAddress, type Source } from './address.ts';

/** Names a message under `problem`. */
export type Problem = 'bad-address' | 'no-work' | 'no-scenario' | 'absent';

export const FIGURE_OF_ENCODING: Record<TakenKey['encoding'], FigureName> = {
  int: 'sds',
  embstr: 'sds',
  raw: 'sds',
  listpack: 'encodings',
  quicklist: 'encodings',
  intset: 'encodings',
  hashtable: 'dictionary',
  skiplist: 'skip-list',
};

/** Plays the run that an address names, once, as far as its moment. */
export async function fetchKey({ source, ...place }: KeyAddress, signal: AbortSignal): Promise<Taking | Problem> {
  const { text, edits } = await scenarioAt(source);
  if (text === undefined) return 'work' in source ? 'no-work' : 'no-scenario';
  const checked = await checkScenario(text, edits);
  if ('problems' in checked) return 'no-scenario';
  return (await runJob('take-key', { scenario: checked.scenario, place }, { signal })) ?? 'absent';
}

/** The sandbox may have moved on since, so its history and its branches are searched too. */
async function scenarioAt(source: Source): Promise<{ text: string | undefined; edits?: ScenarioEdit[] }> {
  if ('from' in source) return { text: await bundledScenario(source.from), edits: editsOf(source) };
  const work = loadWork();
  const texts = work ? [work.text, ...work.earlier, ...work.undone, ...work.branches.map(({ text }) => text)] : [];
  return { text: texts.find((text) => fingerprintOf(text) === source.work) };
}
