import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { parseScenario, resolveScenario, type Scenario, ScenarioError } from '@slotscope/sim-core';
import { LIMITS, overLimit } from '@slotscope/sim-core/scenario';
import type { FileRequest } from './arguments.ts';
import { locate } from './bundled.ts';
import { Refusal } from './refusal.ts';

/** Throws a `Refusal`. */
export async function loadScenario({
  path,
  variant,
  seed,
}: FileRequest): Promise<{ text: string; scenario: Scenario }> {
  const text = await readText(locate(path));
  try {
    return { text, scenario: resolveScenario(parseScenario(text), { variant, seed }) };
  } catch (error) {
    throw error instanceof ScenarioError ? Refusal.inFile(path, text, error) : error;
  }
}

/** Throws a `Refusal`. */
export async function readText(path: string): Promise<string> {
  // One byte past the limit is enough to refuse a file, even one that never ends.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).catch(
    (error: NodeJS.ErrnoException) => {
      throw Refusal.of(`Cannot read ${path}: ${systemReason(error)}.`);
    },
  );
  if (bytes.length > LIMITS.fileBytes) throw Refusal.of(overLimit(`bytes in ${path}`, LIMITS.fileBytes));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw Refusal.of(`${path} is not UTF-8 text. Save it with the encoding UTF-8.`);
  }
}

export function systemReason({ code, errno = 0, message }: NodeJS.ErrnoException): string {
  return code === 'EISDIR' ? 'it is a directory' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}
