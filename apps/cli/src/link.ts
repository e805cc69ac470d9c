import { editScenario, loadLuaEngine, type ScenarioEdit } from '@slotscope/sim-core';
import { formatDuration, overLimit } from '@slotscope/sim-core/scenario';
import { encodeLink, FormatError, LINK_LIMITS } from '@slotscope/sim-core/share';
import type { FileRequest, LinkRequest } from './arguments.ts';
import { loadScenario } from './load.ts';
import { playScenario } from './play.ts';
import { Refusal } from './refusal.ts';
import { print } from './terminal.ts';

/** `slotscope link`. */
export async function link(request: LinkRequest): Promise<void> {
  print(process.stdout, [[new URL(await linkFragment(request), request.base).href]]);
}

/** It plays the scenario for its hash, by which the page knows that it shows the same run. Throws a `Refusal`. */
export async function linkFragment(request: FileRequest & { atMs: number }): Promise<string> {
  const { path, variant, seed, atMs } = request;
  const { text, scenario } = await loadScenario(request);
  if (atMs > scenario.durationMs)
    throw Refusal.of(`--at is ${formatDuration(atMs)}, but the run ends at ${formatDuration(scenario.durationMs)}.`);
  const edits: ScenarioEdit[] = [
    ...(variant === undefined ? [] : [{ variant }]),
    ...(seed === undefined ? [] : [{ set: ['seed'], value: seed }]),
  ];
  const { hash } = await playScenario(path, scenario, { lua: await loadLuaEngine() });
  try {
    return encodeLink({ text: editScenario(text, edits), hash, atMs, selection: null, view: 'stage' }, 's');
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw Refusal.of(`${overLimit('characters in a link', LINK_LIMITS.characters)} Share ${path} as a file.`);
  }
}
