import { editScenario, loadLuaEngine, type ScenarioEdit } from '@slotscope/sim-core';
import { formatDuration, overLimit } from '@slotscope/sim-core/scenario';
import { encodeLink, FormatError, LINK_LIMITS } from '@slotscope/sim-core/share';
import type { LinkRequest } from './arguments.ts';
import { loadScenario } from './load.ts';
import { playScenario } from './play.ts';
import { Refusal } from './refusal.ts';
import { print } from './terminal.ts';

/** `slotscope link`. It plays the scenario for its hash, by which the page knows that it shows the same run. */
export async function link(request: LinkRequest): Promise<void> {
  const { path, variant, seed, atMs, base } = request;
  const { text, scenario } = await loadScenario(request);
  if (atMs > scenario.durationMs)
    throw Refusal.of(`--at is ${formatDuration(atMs)}, but the run ends at ${formatDuration(scenario.durationMs)}.`);
  const edits: ScenarioEdit[] = [
    ...(variant === undefined ? [] : [{ variant }]),
    ...(seed === undefined ? [] : [{ set: ['seed'], value: seed }]),
  ];
  const { hash } = await playScenario(path, scenario, { lua: await loadLuaEngine() });
  try {
    const fragment = encodeLink({ text: editScenario(text, edits), hash, atMs, selection: null, view: 'stage' }, 's');
    print(process.stdout, [[new URL(fragment, base).href]]);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw Refusal.of(`${overLimit('characters in a link', LINK_LIMITS.characters)} Share ${path} as a file.`);
  }
}
