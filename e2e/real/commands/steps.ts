import type { Random } from '../../../packages/sim-core/src/kernel/random.ts';
import type { Argv } from '../../../packages/sim-core/src/resp/reply.ts';
import type { Family } from './family.ts';
import { commonWords, pick, SHARED_KEYS } from './pools.ts';

export interface Command {
  readonly argv: Argv;
  /** Whose rules compare the reply. */
  readonly family: Family;
  /** The command that a script passes on. */
  readonly inner?: Argv;
}

/** Commands that are sent together. */
export interface Step {
  readonly commands: readonly Command[];
  readonly keys: readonly string[];
}

const PASS_ON = ['return redis.call(unpack(ARGV))', 'redis.setresp(3) return redis.pcall(unpack(ARGV))'];
const PLAIN: Family = { shapes: '' };

const plain = (...argv: Argv): Command => ({ argv, family: PLAIN });
export const nameOf = (argv: Argv): string => argv[0]?.toUpperCase() ?? '';
export const writesAtRandom = ({ argv, family }: Command): boolean => family.realign?.[nameOf(argv)] !== undefined;

function drawer(family: Family, random: Random, common: Family['words'], sharesKeys: boolean): () => Step {
  const shapes = family.shapes.trim().split(/\s*[|\n]\s*/);
  const pools = new Map(Object.entries({ ...common, ...family.words }));
  const phrases = new Map(Object.entries(family.phrases ?? {}));
  const keys = new Set<string>();

  function expandWord(word: string): string[] {
    if (/\w\?$/.test(word)) return random.below(2) === 0 ? [] : expandWord(word.slice(0, -1));
    const [, repeated, most] = /^(\w+)\*(\d+)$/.exec(word) ?? [];
    if (repeated) return Array.from({ length: 1 + random.below(Number(most)) }, () => expandWord(repeated)).flat();
    const [phrase, pool] = [phrases.get(word), pools.get(word)];
    if (phrase) return expand(pick(random, phrase));
    if (!pool) return [word];
    const drawn = [typeof pool === 'function' ? pool(random) : pick(random, pool)].flat();
    if (!/key$/i.test(word)) return drawn;
    const named = drawn.map((key) => (sharesKeys && random.below(2) === 0 ? pick(random, SHARED_KEYS) : key));
    for (const key of named) keys.add(key);
    return named;
  }
  const expand = (shape: string): string[] => shape.split(' ').flatMap(expandWord);

  return () => {
    keys.clear();
    const commands = pick(random, shapes)
      .split(' ; ')
      .map((shape) => ({ argv: expand(shape), family }));
    return { commands, keys: [...keys] };
  };
}

export function familySteps(family: Family, random: Random): () => Step {
  return drawer(family, random, commonWords(), false);
}

/** Every family on the same keys, in two databases, and some of it inside transactions and scripts. */
export function mixedSteps(families: readonly Family[], random: Random): () => Step {
  const common = commonWords();
  const drawers = families.map((family) => drawer(family, random, common, true));
  const draw = (): Step => pick(random, drawers)();
  const drawLone = (): { command: Command; keys: Step['keys'] } => {
    const { commands, keys } = draw();
    const [command] = commands;
    const isLone = command && commands.length === 1 && !writesAtRandom(command);
    return isLone ? { command, keys } : drawLone();
  };
  return () => {
    const roll = random.below(100);
    if (roll < 2) return { commands: [plain('SELECT', String(roll))], keys: [] };
    if (roll < 10) {
      const queued = Array.from({ length: 1 + random.below(4) }, drawLone);
      const commands = [plain('MULTI'), ...queued.map(({ command }) => command), plain('EXEC')];
      return { commands, keys: queued.flatMap(({ keys }) => keys) };
    }
    if (roll >= 18) return draw();
    const { command, keys } = drawLone();
    const argv = ['EVAL', pick(random, PASS_ON), '0', ...command.argv];
    return { commands: [{ argv, family: command.family, inner: command.argv }], keys };
  };
}
