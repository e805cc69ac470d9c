/** Text to be shown later. State holds this and never its result, since the reader may change language meanwhile. */
export type Words = () => string;

/** A line for each that is given, or null if none is. */
export function joinLines(lines: readonly (Words | null)[]): Words | null {
  const given = lines.filter((line) => line !== null);
  return given.length > 0 ? () => given.map((line) => line()).join('\n') : null;
}

/** Its `message` is in the language of the moment when it is read, so keep the error and not the message. */
export class WordedError extends Error {
  readonly #words: Words;

  constructor(words: Words) {
    super();
    this.#words = words;
  }

  override get message(): string {
    return this.#words();
  }
}
