import { Document, isMap, visit } from 'yaml';
import { parseScenario, resolveScenario, runScenario, type Scenario } from '../../packages/sim-core/src/index.ts';
import {
  type AddedFault,
  drawFaults,
  type Run,
  shrink,
  surveyScenario,
  tryFaults,
  withFaults,
  writeFault,
} from '../../packages/sim-core/src/search/index.ts';
import { examine, runOptions, type Verdicts } from './examine.ts';
import { passing, repairsOf } from './faults.ts';
import { PROPERTIES, type Property } from './properties.ts';
import { BUSY_MS, LONG, type Setup, SHORT, setupOf, type Timeline } from './setups.ts';

/** A broken property, shrunk. `faults` are the kinds of those that it needs, and `text` is a scenario file. */
export interface Find {
  seed: number;
  title: string;
  property: Property;
  message: string;
  faults: string[];
  text: string;
}

export interface Outcome {
  verdicts: Verdicts;
  find?: Find;
}

/** More time would not mend these. */
const TIMELESS: readonly Property[] = ['never-throws', 'repeats', 'waiters-wake'];

const read = (setup: Setup): Scenario => resolveScenario(parseScenario(JSON.stringify(setup)));

/**
 * Plays a seed's setup under its faults. Most runs are at peace long before they have to be, so a short one is tried
 * first, and only one that leaves a doubt is played again at length. Calls cannot overlap.
 */
export async function soakSeed(seed: number): Promise<Outcome> {
  const unharmed = read(setupOf(seed, SHORT));
  const survey = await surveyScenario({ ...unharmed, durationMs: BUSY_MS }, (scenario, onEvent) =>
    runScenario(scenario, { ...runOptions, onEvent }),
  );
  const faults = drawFaults(survey, seed).map(passing);
  const play = async (timeline: Timeline) => {
    const plain = setupOf(seed, timeline);
    const repairs = repairsOf(faults, unharmed, timeline.repairMs);
    const setup = { ...plain, steps: [...plain.steps, ...repairs] };
    const scenario = timeline === SHORT && repairs.length === 0 ? unharmed : read(setup);
    const verdicts = await examine(withFaults(scenario, seed, faults), { isHasty: timeline === SHORT });
    return { setup, scenario, verdicts, property: PROPERTIES.find((name) => typeof verdicts[name] === 'string') };
  };
  const short = await play(SHORT);
  const { converges, 'tasks-end': tasksEnd } = short.verdicts;
  const isClear = short.property ? TIMELESS.includes(short.property) : converges && tasksEnd;
  const { setup, scenario, verdicts, property } = isClear ? short : await play(LONG);
  if (!property) return { verdicts };

  const run = judging(property);
  const attempt = (request: Parameters<typeof tryFaults>[1]) => tryFaults(scenario, request, run);
  const first = await attempt({ seed, faults });
  // A run that does not repeat may not fail again.
  const least = first.broke ? await shrink(first, attempt) : first;
  const message = least.broke?.message ?? String(verdicts[property]);
  const text = textOf(setup, least.faults, ` ${property}: ${message}`);
  const kinds = least.faults.map(({ action }) => action);
  return { verdicts, find: { seed, title: setup.title, property, message, faults: kinds, text } };
}

/** A run as the shrinker must see it: two holders and lost writes are what Redis does, and only `property` counts. */
function judging(property: Property): Run {
  return async (scenario, onEvent) => {
    const verdicts = await examine(scenario, { onEvent, isRepeated: property === 'repeats' });
    const verdict = verdicts[property];
    const expectations = typeof verdict === 'string' ? [{ passed: false, message: verdict }] : [];
    const { seed, durationMs: simulatedMs } = scenario;
    return { seed, simulatedMs, hash: '', replies: [], holds: [], violations: [], expectations, unfired: [] };
  };
}

function textOf(setup: Setup, faults: readonly AddedFault[], comment: string): string {
  const file = { ...setup, steps: [...setup.steps, ...faults.map(writeFault)] };
  const document = new Document(file, { aliasDuplicateObjects: false });
  document.commentBefore = comment;
  visit(document, (_, node, path) => {
    if (isMap(node) && path.length > 3) node.flow = true;
  });
  return document.toString({ lineWidth: 0 });
}
