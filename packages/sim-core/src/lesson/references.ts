import { nodeNames } from '../node/topology.ts';
import { variantNames } from '../scenario/file/choose.ts';
import type { ScenarioDocument } from '../scenario/file/document.ts';
import { type Flaw, Place } from '../scenario/file/problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { quote } from '../scenario/text/phrases.ts';
import { type Phrase, say, term, unknownName, type Value } from '../scenario/text/say.ts';
import type { Lesson, LessonStep } from './schema.ts';

export const twice = (name: string): Phrase => say('lessonTwice')`${quote(name)} is there twice.`;

/** Where a lesson names what its scenario, or the page, does not have. */
export function findBrokenReferences(lesson: Lesson, document: ScenarioDocument, figures: readonly string[]): Flaw[] {
  const flaws: Flaw[] = [];
  const root = new Place(flaws);
  const ids = new Set<string>();
  const checkSteps = (place: Place, steps: readonly LessonStep[], scenario: Scenario): void => {
    const claims = scenario.expect.flatMap(({ id }) => id ?? []);
    for (const [index, { id, inspect, figure, predict }] of steps.entries()) {
      const step = place.at('steps', index);
      if (ids.has(id)) step.at('id').report(twice(id));
      ids.add(id);
      if (inspect && inspect !== 'message')
        checkName(step.at('inspect'), term('node or app'), inspect, hostsOf(scenario));
      if (figure) checkName(step.at('figure'), say('lessonFigure')`figure`, figure.name, figures);
      if (!predict) continue;
      checkName(step.at('predict', 'answer'), say('lessonOption')`option`, predict.answer, predict.options);
      checkName(step.at('predict', 'claim'), say('lessonClaimName')`expectation`, predict.claim, claims);
      if (index === steps.length - 1)
        step.reportKey(
          'predict',
          say('lessonLastPredicts')`The last step cannot ask: a later one must show the outcome.`,
        );
    }
  };
  checkSteps(root, lesson.steps, document.base);
  for (const [index, { id, steps }] of lesson.twists.entries()) {
    const place = root.at('twists', index);
    const variant = document.variants.find(({ name }) => name === id);
    if (lesson.twists.findIndex((other) => other.id === id) < index) place.at('id').report(twice(id));
    else if (variant) checkSteps(place, steps, variant.scenario);
    else place.at('id').report(unknownName(term('variant'), id, variantNames(document)));
  }
  return flaws;
}

export function nodesOf({ topology, steps }: Scenario): string[] {
  return [...nodeNames(topology), ...steps.flatMap((step) => (step.action === 'join' ? step.host : []))];
}

function hostsOf(scenario: Scenario): string[] {
  return [...nodesOf(scenario), ...scenario.apps.map(({ name }) => name)];
}

function checkName(place: Place, what: Value, name: string, names: readonly string[]): void {
  if (!names.includes(name)) place.report(unknownName(what, name, names));
}
