import type { Phrase } from '../text/say.ts';

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

export interface Problem extends Position {
  /** In English. */
  message: string;
  phrase: Phrase;
}

/** Past this many, one mistake is usually being repeated. */
export const MOST_PROBLEMS = 10;

export type Finding = Position & { message: Phrase };

/** A scenario that cannot be run as written. */
export class ScenarioError extends Error {
  override readonly name = 'ScenarioError';

  readonly problems: Problem[];

  constructor(found: Finding[]) {
    super(found.map(({ line, column, message }) => `${line}:${column}: ${message.english}`).join('\n'));
    this.problems = found.map((problem) => ({ ...problem, message: problem.message.english, phrase: problem.message }));
  }
}

export type Path = readonly PropertyKey[];

/** A problem with the data, before its place in the text is looked up. */
export interface Flaw {
  path: Path;
  message: Phrase;
  /** Whether the fault lies in the last key of `path`, as against its value. */
  inKey?: boolean;
}

/** A spot in the data at which to report flaws. */
export class Place {
  constructor(
    private readonly flaws: { push(flaw: Flaw): unknown },
    private readonly path: Path = [],
  ) {}

  at(...keys: Path): Place {
    return new Place(this.flaws, [...this.path, ...keys]);
  }

  report(message: Phrase): undefined {
    this.flaws.push({ path: this.path, message });
  }

  reportKey(key: string, message: Phrase): undefined {
    this.flaws.push({ path: [...this.path, key], message, inKey: true });
  }
}
