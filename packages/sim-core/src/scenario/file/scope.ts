import { quote } from '../text/phrases.ts';
import { say, term, unknownName } from '../text/say.ts';
import { namesIn, VARIABLE_NAME } from '../variables.ts';
import type { Place } from './problem.ts';

/** The `$names` that an entry may use: those that earlier entries of its task gave, and the built-in two. */
export class Scope {
  constructor(
    private readonly given = new Set(['i']),
    private readonly hasToken = false,
    readonly depth = 0,
  ) {}

  inner(isFenced: boolean): Scope {
    return new Scope(this.given, this.hasToken || isFenced, this.depth + 1);
  }

  declare(name: string, place: Place): void {
    if (name === 'i' || name === 'token')
      place.report(say('reserved')`${`$${name}`} has a meaning already. Use another name.`);
    else if (VARIABLE_NAME.test(name)) this.given.add(name);
    else
      place.report(
        say(
          'notVariable',
        )`${quote(name)} cannot be a name. Use letters, digits and _, starting with a letter, and no $.`,
      );
  }

  check(texts: readonly (string | number | null)[], place: Place): void {
    const known = [...this.given, ...(this.hasToken ? ['token'] : [])];
    const name = texts.flatMap((text) => namesIn(String(text))).find((used) => !known.includes(used));
    if (name === undefined) return;
    const cause = unknownName(
      term('variable'),
      `$${name}`,
      known.map((each) => `$${each}`),
    );
    place.report(
      name === 'token'
        ? say('noToken')`$token has a value only inside a lock of kind: fenced.`
        : say('unnamed')`${cause} "as" on an earlier entry gives a name, and $$ is a plain $.`,
    );
  }
}
