import { fileURLToPath } from 'node:url';
import { editScenario, parseScenario, type Scenario, ScenarioError } from '@slotscope/sim-core';
import { declareApps } from '@slotscope/sim-core/scenario';
import { readText } from '../load.ts';
import { Refusal } from '../refusal.ts';
import type { ScenarioSource } from './types.ts';

/** `text` has the apps, the variant and the seed written in, so that it alone gives `scenario`. */
export interface Setting {
  text: string;
  scenario: Scenario;
}

export async function readScenario(
  source: ScenarioSource,
  apps: readonly string[],
  { variant, seed }: { variant?: string; seed?: number },
): Promise<Setting> {
  const written = await textOf(source).catch((error: unknown) => {
    throw error instanceof Refusal ? plainError(error) : error;
  });
  let text = written;
  try {
    text = declareApps(text, apps);
    if (variant !== undefined) text = editScenario(text, [{ variant }]);
    if (seed !== undefined) text = editScenario(text, [{ set: ['seed'], value: seed }]);
    return { text, scenario: parseScenario(text).base };
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    throw plainError(Refusal.inFile(source instanceof URL ? fileURLToPath(source) : 'scenario', text, error));
  }
}

async function textOf(source: ScenarioSource): Promise<string> {
  if (source instanceof URL) return readText(fileURLToPath(source));
  if (typeof source === 'object' && source !== null && !ArrayBuffer.isView(source))
    return editScenario(JSON.stringify(source), [AS_YAML]);
  if (typeof source === 'string' && !/^[^\n{]*\.(ya?ml|json)$/.test(source)) return source;
  throw new TypeError(
    "A scenario is an object, YAML text or a file's URL, as in new URL('./failover.yaml', import.meta.url).",
  );
}

/** Any edit lays JSON out in lines, at which a problem can then point. */
const AS_YAML = { set: ['$schema'], value: undefined };

function plainError({ lines }: Refusal): Error {
  const texts = lines.map((line) => line.map((piece) => (typeof piece === 'string' ? piece : piece[1])).join(''));
  return new Error(texts.join('\n'));
}
