import { CommandError } from '../resp/reply.ts';

const UNIT_BYTES: Record<string, number> = {
  '': 1,
  b: 1,
  k: 1e3,
  kb: 2 ** 10,
  m: 1e6,
  mb: 2 ** 20,
  g: 1e9,
  gb: 2 ** 30,
};
const WORDS_PER_LIMIT = 4;

/** Reads `16kb`. Throws a `CommandError` holding `problem`. */
export function parseBytes(text: string, problem: string): number {
  const [, digits, unit = ''] = /^(\d+)([kmg]?b?)$/.exec(text.toLowerCase()) ?? [];
  const bytes = Number(digits) * (UNIT_BYTES[unit] ?? Number.NaN);
  if (!Number.isSafeInteger(bytes)) throw new CommandError(problem);
  return bytes;
}

/** A zero turns its limit off. */
interface BufferLimit {
  readonly hardBytes: number;
  readonly softBytes: number;
  readonly softSeconds: number;
}

type BufferLimits = Readonly<Record<'normal' | 'slave' | 'pubsub', BufferLimit>>;

const DEFAULT_LIMITS: BufferLimits = {
  normal: { hardBytes: 0, softBytes: 0, softSeconds: 0 },
  slave: { hardBytes: 256 * 2 ** 20, softBytes: 64 * 2 ** 20, softSeconds: 60 },
  pubsub: { hardBytes: 32 * 2 ** 20, softBytes: 8 * 2 ** 20, softSeconds: 60 },
};

/** `client-output-buffer-limit`. A class of client that the text leaves out keeps its limits. */
export const OUTPUT_BUFFER_LIMITS = {
  initial: DEFAULT_LIMITS,
  parse(text: string, current = DEFAULT_LIMITS): BufferLimits {
    const words = text.toLowerCase().split(' ');
    if (words.length % WORDS_PER_LIMIT !== 0) {
      throw new CommandError('Wrong number of arguments in buffer limit configuration.');
    }
    const limits = { ...current };
    while (words.length > 0) {
      const [word, hard = '', soft = '', seconds = ''] = words.splice(0, WORDS_PER_LIMIT);
      const name = word === 'replica' ? 'slave' : word;
      if (name !== 'normal' && name !== 'slave' && name !== 'pubsub') {
        throw new CommandError('Invalid client class specified in buffer limit configuration.');
      }
      const problem = 'Error in hard, soft or soft_seconds setting in buffer limit configuration.';
      if (!/^\d+$/.test(seconds)) throw new CommandError(problem);
      limits[name] = {
        hardBytes: parseBytes(hard, problem),
        softBytes: parseBytes(soft, problem),
        softSeconds: Number(seconds),
      };
    }
    return limits;
  },
  format: (limits: BufferLimits): string =>
    Object.entries(limits)
      .map(([name, { hardBytes, softBytes, softSeconds }]) => `${name} ${hardBytes} ${softBytes} ${softSeconds}`)
      .join(' '),
};
