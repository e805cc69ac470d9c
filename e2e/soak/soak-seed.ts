import { Document, isMap, visit } from 'yaml';
import {
  parseScenario,
  resolveScenario,
  runScenario,
  type Scenario,
  type TraceEvent,
} from '../../packages/sim-core/src/index.ts';
import {
  type AddedFault,
  drawFaults,
  type Run,
  type Survey,
  shrink,
  surveyScenario,
  tryFaults,
  withFaults,
  writeFault,
} from '../../packages/sim-core/src/search/index.ts';
import { examine, runOptions, type Verdicts } from './examine.ts';
import { passing, repairsOf } from './faults.ts';
import { PROPERTIES, type Property } from './properties.ts';
import { BUSY_MS, LONG, SEEDS_PER_SETUP, type Setup, SHORT, setupOf, type Timeline } from './setups.ts';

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

interface Play {
  setup: Setup;
  scenario: Scenario;
  faults: AddedFault[];
  verdicts: Verdicts;
}

/** More time would not mend these. */
const TIMELESS: readonly Property[] = ['never-throws', 'repeats', 'waiters-wake'];

const read = (setup: Setup): Scenario => resolveScenario(parseScenario(JSON.stringify(setup)));
const firstBroken = (verdicts: Verdicts): Property | undefined =>
  PROPERTIES.find((name) => typeof verdicts[name] === 'string');

let latest: { index: number; unharmed: Scenario; survey: Survey } | undefined;

async function surveyed(index: number): Promise<NonNullable<typeof latest>> {
  if (latest?.index === index) return latest;
  const unharmed = read(setupOf(index, SHORT));
  const survey = await surveyScenario({ ...unharmed, durationMs: BUSY_MS }, (scenario, onEvent) =>
    runScenario(scenario, { ...runOptions, onEvent }),
  );
  latest = { index, unharmed, survey };
  return latest;
}

/** Most runs are at peace long before they have to be, so only one that leaves a doubt is played again at length. */
async function play(seed: number): Promise<Play> {
  const index = Math.floor(seed / SEEDS_PER_SETUP);
  const { unharmed, survey } = await surveyed(index);
  const stage = (timeline: Timeline, faults: AddedFault[]): Omit<Play, 'verdicts'> => {
    const plain = setupOf(index, timeline);
    const repairs = repairsOf(faults, unharmed, timeline.repairMs);
    const setup = { ...plain, seed, steps: [...plain.steps, ...repairs] };
    return { setup, scenario: timeline === SHORT && repairs.length === 0 ? unharmed : read(setup), faults };
  };

  const short = stage(SHORT, drawFaults(survey, seed).map(passing));
  const faulty = withFaults(short.scenario, seed, short.faults);
  const firedInTime = new Set<string>();
  const onEvent = (event: TraceEvent): void => {
    if (event.type === 'step.fired' && event.at < SHORT.lateMs) firedInTime.add(event.step);
  };
  const verdicts = await examine(faulty, { onEvent, isHasty: true });
  const broken = firstBroken(verdicts);
  if (broken ? TIMELESS.includes(broken) : verdicts.converges && verdicts['tasks-end']) return { ...short, verdicts };

  // A fault that is still waiting for its event would be set off by the late task, and spoil the calm.
  const added = faulty.steps.slice(short.scenario.steps.length);
  const long = stage(
    LONG,
    short.faults.filter((_, position) => firedInTime.has(added[position]?.id ?? '')),
  );
  const patient = await examine(withFaults(long.scenario, seed, long.faults), { isRepeated: false });
  return { ...long, verdicts: { ...patient, repeats: verdicts.repeats } };
}

/** Plays a seed's setup under its faults, and shrinks what breaks. Calls cannot overlap. */
export async function soakSeed(seed: number): Promise<Outcome> {
  const { setup, scenario, faults, verdicts } = await play(seed);
  const property = firstBroken(verdicts);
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
