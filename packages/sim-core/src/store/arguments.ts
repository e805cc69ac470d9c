import type { Bytes } from '../resp/bytes.ts';
import { type Argv, CommandError } from '../resp/reply.ts';

const NOT_AN_INTEGER = 'ERR value is not an integer or out of range';
/** Redis takes no plus sign, padding, leading zero or `-0`. */
const INTEGER = /^(?:0|-?[1-9]\d{0,18})$/;

export const syntaxError = (): CommandError => new CommandError('ERR syntax error');

export const arityError = (command: string): CommandError =>
  new CommandError(`ERR wrong number of arguments for '${command}' command`);

export const fitsInt64 = (value: bigint): boolean => BigInt.asIntN(64, value) === value;

/** Any 18 digits fit, which spares most calls the conversion. */
export const isInt64 = (bytes: Bytes): boolean =>
  INTEGER.test(bytes) && (bytes.length <= 18 || fitsInt64(BigInt(bytes)));

export function parseInt64(bytes: Bytes, error = NOT_AN_INTEGER): bigint {
  if (!isInt64(bytes)) throw new CommandError(error);
  return BigInt(bytes);
}

/** For counts, offsets and timeouts: accepts any 64-bit integer, and rounds it beyond 2^53. */
export function parseInteger(bytes: Bytes, error = NOT_AN_INTEGER): number {
  return Number(parseInt64(bytes, error));
}

/** Pairs up `a 1 b 2`, for a command whose arity cannot say that they must come in pairs. */
export function parsePairs(command: string, items: Argv): [Bytes, Bytes][] {
  if (items.length % 2 !== 0) throw arityError(command);
  const pairs: [Bytes, Bytes][] = [];
  for (let i = 0; i < items.length; i += 2) pairs.push([items[i] ?? '', items[i + 1] ?? '']);
  return pairs;
}

/** Only ASCII letters change, so that no other byte can turn into part of a keyword. */
export const toKeyword = (bytes: Bytes): string => bytes.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

/** Walks a command's trailing options: each name in upper case, with a way to take the argument after it. */
export function* eachOption(options: Argv): Generator<[name: string, takeValue: () => Bytes]> {
  let next = 0;
  const take = (): Bytes => {
    const argument = options[next++];
    if (argument === undefined) throw syntaxError();
    return argument;
  };
  while (next < options.length) yield [toKeyword(take()), take];
}
