import { editScenario } from '../../file/edit.ts';
import { Source } from '../../file/source.ts';
import { isRecord } from '../../file/values.ts';

/** A file's text with each of these apps under `apps`. Throws a `ScenarioError` if it cannot be read. */
export function declareApps(text: string, names: readonly string[]): string {
  const { data } = new Source(text);
  const declared = (isRecord(data) && data.apps) || {};
  // The parser will say what is wrong with it.
  if (!isRecord(declared)) return text;
  const missing = names.filter((name) => !Object.hasOwn(declared, name));
  return editScenario(
    text,
    missing.map((name) => ({ set: ['apps', name], value: {} })),
  );
}
