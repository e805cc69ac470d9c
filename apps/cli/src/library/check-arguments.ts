import { unknownName } from '@slotscope/sim-core/scenario';

type Kind = 'string' | 'number' | 'function' | 'object';

const COMMON: Record<string, Kind[]> = {
  variant: ['string'],
  state: ['function'],
  check: ['function'],
  tolerate: ['function'],
  traceFolder: ['string'],
};

/** A misspelt `check` would otherwise be a test that cannot fail. */
export function checkArguments(apps: unknown, options: object, own: Record<string, Kind[]>): void {
  if (typeof apps !== 'object' || apps === null || Array.isArray(apps))
    throw new TypeError('The apps are functions by name, as in { checkout: async ({ redisson, sleep }) => {} }.');
  for (const [name, app] of Object.entries(apps))
    if (typeof app !== 'function') throw new TypeError(`The app ${name} must be a function.`);
  const known = { ...COMMON, ...own };
  for (const [name, value] of Object.entries(options)) {
    const kinds = known[name];
    if (!kinds) throw new TypeError(unknownName('option', name, Object.keys(known)));
    if (value !== undefined && !kinds.includes(typeof value as Kind))
      throw new TypeError(`The option ${name} must be of type ${kinds.join(' or ')}.`);
  }
}
