import { LIMITS } from '../limits.ts';
import type { Scenario } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, say, term } from '../text/say.ts';
import { check } from './issues.ts';
import { type Finding, type Flaw, MOST_PROBLEMS, Place, type Position, ScenarioError } from './problem.ts';
import { findIn, refuse } from './refuse.ts';
import { resolve } from './resolve.ts';
import { FORMAT_VERSION, scenarioSchema } from './schema.ts';
import { Source } from './source.ts';
import { isRecord } from './values.ts';
import { applyVariant } from './variant.ts';

/** A checked file, as plain data: its scenario, and what each variant makes of it. */
export interface ScenarioDocument {
  base: Scenario;
  variants: { name: string; scenario: Scenario }[];
  /** Where to point when asked for a variant that is not there. */
  variantsAt: Position;
}

/** Reads YAML or JSON, and checks the scenario and each of its variants. Throws a `ScenarioError`. */
export function parseScenario(text: string): ScenarioDocument {
  const source = new Source(text);
  const problemAt = (flaw: Flaw): Finding => findIn(source, flaw);
  const refusal = findRefusal(source.data);
  if (refusal) throw new ScenarioError([problemAt(refusal)]);
  const base = build(source.data, problemAt);

  const { variants: patches, ...shared } = source.data as { variants?: Record<string, Record<string, unknown>> };
  const variants = Object.entries(patches ?? {}).map(([name, patch]) => {
    const prefix = ['variants', name];
    if ('variants' in patch) {
      const message = say('nested')`A variant cannot have variants of its own.`;
      throw new ScenarioError([problemAt({ path: [...prefix, 'variants'], message, inKey: true })]);
    }
    const { data, pathInPatch } = applyVariant(shared, patch);
    const scenario = build(data, (flaw) => {
      const inPatch = [...prefix, ...pathInPatch(flaw.path)];
      const isInPatch = source.locate(inPatch).depth - prefix.length >= source.locate(flaw.path).depth;
      const message = say('inVariant')`In variant ${quote(name)}: ${flaw.message}`;
      return problemAt({ ...flaw, path: isInPatch ? inPatch : flaw.path, message });
    });
    return { name, scenario };
  });
  const { line, column } = source.locate(['variants'], true);
  return { base, variants, variantsAt: { line, column } };
}

/** What makes it pointless to look at the rest. */
function findRefusal(data: unknown): Flaw | undefined {
  if (data === null)
    return { path: [], message: say('empty')`The file is empty. A scenario is a map with keys such as "steps".` };
  if (!isRecord(data)) return undefined;
  const { version, variants, steps, expect } = data;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const message = say(
      'version',
    )`This is a version ${version} scenario, and this Slotscope reads version ${FORMAT_VERSION}. Upgrade Slotscope.`;
    return { path: ['version'], message };
  }
  const counts = [
    ['variants', 'variants', isRecord(variants) ? Object.keys(variants).length : 0, LIMITS.variants],
    ['steps', 'steps', Array.isArray(steps) ? steps.length : 0, LIMITS.steps],
    ['expect', 'expectations', Array.isArray(expect) ? expect.length : 0, LIMITS.steps],
  ] as const;
  for (const [key, what, count, most] of counts)
    if (count > most) return { path: [key], message: overLimit(term(what), most), inKey: true };
  return undefined;
}

function build(data: unknown, problemAt: (flaw: Flaw) => Finding): Scenario {
  const { value, flaws } = check(scenarioSchema, data);
  // Wording a flaw looks through every name for the likely one, so it does not go on to those that nobody would see.
  const push = (flaw: Flaw): unknown => flaws.push(flaw) < MOST_PROBLEMS || refuse(flaws, problemAt);
  const scenario = value && resolve(value, new Place({ push }));
  return scenario && flaws.length === 0 ? scenario : refuse(flaws, problemAt);
}
