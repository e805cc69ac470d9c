/** `[a|b c]`, `<a|b c>` or `[a ...]` in a command's syntax line. Each choice starts with a word. */
interface Group {
  choices: Term[][];
  optional: boolean;
  repeats: boolean;
}

export type Term = string | Group;

/** A keyword is typed as it stands. Any other word names what goes in its place. */
export const isKeyword = (word: string): boolean => word === word.toUpperCase();

export function parseSyntax(syntax: string): Term[] {
  const tokens = (syntax.match(/[[\]<>|]|[^\s[\]<>|]+/g) ?? []).values();
  const readGroup = (optional: boolean): Group => {
    let choice: Term[] = [];
    const group = { choices: [choice], optional, repeats: false };
    for (const token of tokens) {
      if (token === ']' || token === '>') break;
      if (token === '...') group.repeats = true;
      else if (token === '|') {
        choice = [];
        group.choices.push(choice);
      } else choice.push(token === '[' || token === '<' ? readGroup(token === '[') : token);
    }
    return group;
  };
  return readGroup(false).choices.flat();
}

export function formatSyntax(terms: readonly Term[]): string {
  const format = (term: Term): string => {
    if (typeof term === 'string') return term;
    const inside = term.choices.map(formatSyntax).join('|') + (term.repeats ? ' ...' : '');
    return term.optional ? `[${inside}]` : `<${inside}>`;
  };
  return terms.map(format).join(' ');
}

/** Each word that may come next, with what is left after it. Options that start with a keyword come in any order. */
export function nextWords(terms: readonly Term[]): { word: string; rest: Term[] }[] {
  const firstRequired = terms.findIndex((term) => typeof term === 'string' || !term.optional);
  return terms.slice(0, firstRequired < 0 ? undefined : firstRequired + 1).flatMap((term, index) => {
    const later = terms.slice(index + 1);
    if (typeof term === 'string') return { word: term, rest: later };
    return term.choices.map(([first, ...others]) => {
      const word = String(first);
      const skipped = isKeyword(word) ? terms.slice(0, index) : [];
      return { word, rest: [...others, ...skipped, ...(term.repeats ? [term] : []), ...later] };
    });
  });
}

/** What is left to type after these arguments. Nothing, once one of them does not fit. */
export function remainingSyntax(terms: Term[], typed: readonly string[]): Term[] {
  return typed.reduce((rest, argument) => {
    const next = nextWords(rest);
    const taken = next.find(({ word }) => word === argument.toUpperCase()) ?? next.find(({ word }) => !isKeyword(word));
    return taken?.rest ?? [];
  }, terms);
}
