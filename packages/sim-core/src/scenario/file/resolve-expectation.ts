import type { EventType } from '../../events/index.ts';
import { everyPart } from '../entries.ts';
import type { EventExpectation, Expectation, Occurrence, Step } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { goesWith, say } from '../text/say.ts';
import type { WrittenExpectation } from './expectation-schema.ts';
import { isBareTag } from './issues.ts';
import type { Names } from './names.ts';
import type { Place } from './problem.ts';
import { UNQUOTED_BRACES } from './syntax-errors.ts';
import { storedValue } from './values.ts';

const KEYS_BESIDE = { holds: [], violated: ['count'], step: ['reply', 'error'], store: ['value'] } as const;
const AT_LEAST_ONE = { min: 1 };

/** Undefined for an expectation that is too flawed to make sense of. */
export function resolveExpectation(
  written: WrittenExpectation,
  { names, steps }: { names: Names; steps: ReadonlyMap<string, Step> },
  place: Place,
): Expectation | undefined {
  const { id, event, holds, violated, count = AT_LEAST_ONE, reply, error } = written;
  if (event) return { id, ...resolveEvent({ ...written, event }, names, place) };

  const kind = (['holds', 'violated', 'step', 'store'] as const).find((key) => written[key] !== undefined);
  if (!kind) return place.report(say('whatExpected')`Say what is expected: add holds, violated, step, store or event.`);
  const allowed: string[] = ['id', kind, ...KEYS_BESIDE[kind]];
  const stray = Object.keys(written).find((key) => !allowed.includes(key));
  if (stray) return place.reportKey(stray, say('notWith')`${quote(stray)} does not go with ${quote(kind)}.`);
  if (holds) return { id, kind: 'check', check: holds, violations: { min: 0, max: 0 } };
  if (violated) return { id, kind: 'check', check: violated, violations: count };
  if (written.store) {
    const store = names.resolve('store', written.store, place.at('store'));
    const { data: value, success } = storedValue.safeParse(written.value);
    if (success) return { id, kind: 'store', store, value };
    return place.report(say('whatValue')`Say what ${store} should end as: add "value", a number, text or null.`);
  }

  const step = names.resolve('step', written.step ?? '', place.at('step'));
  if ((reply === undefined) === (error === undefined))
    return place.report(say('replyOrError')`Expect either a "reply" or an "error".`);
  if (error !== undefined) return { id, kind: 'answer', step, error };
  if ([reply].flat().some(isBareTag)) return place.at('reply').report(UNQUOTED_BRACES);
  const target = steps.get(step);
  if (target && !everyPart(target).some(({ action }) => action === 'command'))
    return place.reportKey('reply', say('noReply')`Step ${quote(step)} sends no command, so it has no reply.`);
  return { id, kind: 'answer', step, reply };
}

function resolveEvent(
  written: WrittenExpectation & { event: EventType },
  names: Names,
  place: Place,
): EventExpectation {
  const bound = (key: 'after' | 'before'): Occurrence | undefined => {
    const event = written[key];
    return event && { matcher: names.resolveMatcher(event, place.at(key)), nth: event.nth ?? 1 };
  };
  if (written.within !== undefined && !written.after) place.reportKey('within', goesWith('within', 'after'));
  return {
    kind: 'event',
    matcher: names.resolveMatcher(written, place),
    count: written.count ?? AT_LEAST_ONE,
    after: bound('after'),
    before: bound('before'),
    withinMs: written.within,
  };
}
