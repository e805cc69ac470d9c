import {
  formatSyntax,
  isKeyword,
  nextWords,
  parseSyntax,
  remainingSyntax,
  type Term,
} from '@slotscope/sim-core/syntax';
import { display, formatCommand, fromText, splitCommand } from '@slotscope/sim-core/view';
import { withoutPrompt } from './read-input.ts';

const MOST_COMPLETIONS = 50;

/** Each command's syntax, by its name in the node's table: `get`, `cluster|nodes`. */
export type Catalogue = Readonly<Record<string, string>>;

export interface Completion {
  word: string;
  /** Its arguments, if it is a command. */
  syntax?: string;
}

export interface Assistance {
  /** What goes in grey after the line. */
  hint: string;
  /** The end of the line, which a completion replaces. */
  partial: string;
  completions: Completion[];
}

export function assist(line: string, catalogue: Catalogue, keys: () => Iterable<string>): Assistance {
  const command = withoutPrompt(line).command;
  const partial = command.slice(command.search(/(?<!\S)\S*$/));
  const before = splitCommand(command.slice(0, command.length - partial.length))?.map(display);
  const words = splitCommand(command)?.map(display);
  const rest = words ? formatSyntax(termsAfter(words, catalogue)) : '';
  return {
    hint: rest && partial ? ` ${rest}` : rest,
    partial,
    completions: before && command ? complete(before, partial, catalogue, keys) : [],
  };
}

function commandsUnder(container: string | undefined, catalogue: Catalogue): Completion[] {
  const prefix = container === undefined ? '' : `${container.toLowerCase()}|`;
  return Object.entries(catalogue)
    .filter(([name]) => name.startsWith(prefix) && !name.includes('|', prefix.length))
    .map(([name, syntax]) => ({ word: name.slice(prefix.length).toUpperCase(), syntax }));
}

function termsAfter(words: readonly string[], catalogue: Catalogue): Term[] {
  for (const length of [2, 1]) {
    const name = words.slice(0, length).join('|').toLowerCase();
    if (Object.hasOwn(catalogue, name)) return remainingSyntax(parseSyntax(`${catalogue[name]}`), words.slice(length));
  }
  return [];
}

function complete(before: string[], partial: string, catalogue: Catalogue, keys: () => Iterable<string>): Completion[] {
  const next = nextWords(termsAfter(before, catalogue)).map(({ word }) => word);
  const found = [
    ...(before.length < 2 ? commandsUnder(before[0], catalogue) : []),
    ...next.filter(isKeyword).map((word) => ({ word })),
  ].filter(({ word }) => word.startsWith(partial.toUpperCase()));
  if (!next.some((word) => word.endsWith('key'))) return found;
  const start = partial.replace(/^["']/, '');
  const matching = new Set<string>();
  for (const key of keys()) if (key.startsWith(start) && matching.add(key).size === MOST_COMPLETIONS) break;
  return [...found, ...[...matching].sort().map((key) => ({ word: formatCommand([fromText(key)]) }))];
}
