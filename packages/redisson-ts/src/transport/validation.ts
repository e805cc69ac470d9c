import { InvalidArgumentError } from './errors.ts';

export interface Rule {
  /** Completes the sentence "... must be". */
  expected: string;
  accepts(value: unknown): boolean;
}

export function wholeNumber(least: number): Rule {
  return {
    expected: `a whole number, ${least} or more`,
    accepts: (value) => Number.isSafeInteger(value) && (value as number) >= least,
  };
}

export function oneOf(...choices: readonly (string | boolean)[]): Rule {
  return {
    expected: choices.map((choice) => JSON.stringify(choice)).join(' or '),
    accepts: (value) => choices.includes(value as string | boolean),
  };
}

export const TEXT: Rule = {
  expected: 'a string that is not empty',
  accepts: (value) => typeof value === 'string' && value !== '',
};

export const FUNCTION: Rule = { expected: 'a function', accepts: (value) => typeof value === 'function' };

export const SIGNAL: Rule = { expected: 'an AbortSignal', accepts: (value) => value instanceof AbortSignal };

export const WAIT_TIME: Rule = {
  expected: 'a number, 0 or more',
  accepts: (value) => typeof value === 'number' && value >= 0,
};

export const OBJECT: Rule = { expected: 'an object', accepts: (value) => typeof value === 'object' && value !== null };

/** The message leaves the value out, since it may hold a password. */
export function check(name: string, value: unknown, rule: Rule): void {
  if (!rule.accepts(value)) throw new InvalidArgumentError(`${name} must be ${rule.expected}`);
}

/** Refuses unknown names too: a misspelt `leaseTime` would otherwise pass as a lock that is renewed for ever. */
export function checkOptions(options: object, rules: Readonly<Record<string, Rule>>): void {
  check('The options', options, OBJECT);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw new InvalidArgumentError(`Unknown option "${name}". The options are ${Object.keys(rules).join(', ')}`);
    }
    if (value !== undefined) check(name, value, rules[name] as Rule);
  }
}
