import type { StoredValue } from '../../events/index.ts';
import { fromText } from '../../resp/bytes.ts';
import { LIMITS } from '../limits.ts';
import type { StoreSetup } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, say, term } from '../text/say.ts';
import type { Place } from './problem.ts';
import type { WrittenScenario } from './schema.ts';

export function toStored(written: string | number | null): StoredValue {
  return typeof written === 'string' ? fromText(written) : written;
}

export function resolveStores(written: WrittenScenario['stores'], place: Place): StoreSetup[] {
  const stores = Object.entries(written ?? {}).flatMap(([name, { data, fencing = false }]) => {
    if (name.includes('.'))
      place.reportKey(
        name,
        say('storeName')`${quote(name)} cannot have a dot, which parts a store from its value in a path.`,
      );
    return Object.entries(data).map(([key, value]) => ({ path: `${name}.${key}`, value: toStored(value), fencing }));
  });
  if (stores.length > LIMITS.storedValues) place.report(overLimit(term('values in stores'), LIMITS.storedValues));
  return stores;
}
