import { quote } from '../text/phrases.ts';
import { say } from '../text/say.ts';
import type { Place } from './problem.ts';

/** Each action, with the keys that may stand beside it. */
type KeyTable<Key extends string> = { readonly [Action in Key]?: readonly Key[] };

/** The actions that a step or an entry names. Beside `lock`, `do` is no action of its own. */
export function actionsOf<Key extends string>(written: { [Name in Key]?: unknown }, table: KeyTable<Key>): Key[] {
  const named = (Object.keys(table) as Key[]).filter((action) => written[action] !== undefined);
  return named.filter((action) => !named.some((other) => table[other]?.includes(action)));
}

/** Reports a second action, or a key that belongs to another. */
export function keysAgree<Key extends string>(
  written: { [Name in Key]?: unknown },
  table: KeyTable<Key>,
  place: Place,
): boolean {
  const [kind, second] = actionsOf(written, table);
  if (second) {
    place.reportKey(second, say('oneThing')`A step does one thing, but this has ${quote(kind)} and ${quote(second)}.`);
    return false;
  }
  for (const key of Object.keys(written) as Key[]) {
    const owners = (Object.keys(table) as Key[]).filter((action) => table[action]?.includes(key));
    if (written[key] === undefined || key === kind || owners.length === 0 || owners.some((owner) => owner === kind))
      continue;
    place.reportKey(key, say('goesWithNot')`${quote(key)} goes with ${owners.map(quote)}, not with ${quote(kind)}.`);
    return false;
  }
  return true;
}
