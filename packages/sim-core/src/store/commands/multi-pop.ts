/** The arguments of LMPOP, ZMPOP and their blocking forms. */
import type { Argv } from '../../resp/reply.ts';
import { eachOption, syntaxError } from '../arguments.ts';
import type { KeyFinder } from '../command.ts';
import { parsePositive } from './counts.ts';

/** The keys that follow their own count. A count that is wrong gives none, and running the command says why. */
export function countedKeys(countIndex: number): KeyFinder {
  return (argv) => {
    const count = Number.parseInt(argv[countIndex] ?? '', 10);
    return count > 0 && countIndex + count < argv.length ? argv.slice(countIndex + 1, countIndex + 1 + count) : [];
  };
}

/** `numkeys key [key ...] end [COUNT count]`, with `ends` in lower case. */
export function parseMultiPop<End extends string>(
  [keyCountText = '', ...rest]: Argv,
  ends: readonly End[],
): { keys: Argv; end: End; count: number } {
  const keyCount = parsePositive('numkeys', keyCountText);
  const end = ends.find((name) => name === rest[keyCount]?.toLowerCase());
  if (end === undefined) throw syntaxError();
  let count: number | undefined;
  for (const [name, takeValue] of eachOption(rest.slice(keyCount + 1))) {
    if (name !== 'COUNT' || count !== undefined) throw syntaxError();
    count = parsePositive('count', takeValue());
  }
  return { keys: rest.slice(0, keyCount), end, count: count ?? 1 };
}
