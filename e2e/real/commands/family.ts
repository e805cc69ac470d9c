/** What a file in `families` exports as its default. `npx vitest run --project real e2e/real/commands.test -t <file's name>` runs it. */
import { isDeepStrictEqual } from 'node:util';
import type { Random } from '../../../packages/sim-core/src/kernel/random.ts';
import { type Argv, isArray, type Reply } from '../../../packages/sim-core/src/resp/reply.ts';

/** Replies come here with RESP3's types taken off, which are compared apart. Errors never do: they must be equal. */
export type Agreement = (real: Reply, simulated: Reply, argv: Argv) => boolean;

export interface Family {
  /**
   * Commands, parted by `|` or a new line, and drawn evenly. A word that names a pool is drawn from it. `word?` is left
   * out half the time, and `word*40` is drawn 1 to 40 times. `a ; b` sends both, and must not end inside MULTI.
   */
  shapes: string;
  /** Pools of arguments, over those in pools.ts. What comes from a pool whose name ends in `key` is a key. */
  words?: Record<string, readonly string[] | ((random: Random) => string | string[])>;
  /** Pools whose items are themselves shapes. */
  phrases?: Record<string, readonly string[]>;
  /** Settings for both sides, of which the seeds take one each in turn. */
  configs?: readonly Record<string, string>[];
  /** By command, in capitals. Any other reply must be equal. */
  agreements?: Record<string, Agreement>;
  /**
   * For a command that writes at random: what to send to both sides after it, so that they are alike again.
   * Of its replication effects only the names and lengths are compared.
   */
  realign?: Record<string, (real: Reply, simulated: Reply, argv: Argv) => Argv[]>;
}

/** The items of a reply at every depth, so that RESP3's pairs read as RESP2's flat list. */
export const leaves = (reply: Reply): Reply[] => (isArray(reply) ? reply.flatMap(leaves) : [reply]);

export const alikeBy =
  (view: (reply: Reply, argv: Argv) => unknown): Agreement =>
  (real, simulated, argv) =>
    isDeepStrictEqual(view(real, argv), view(simulated, argv));

/** Any order, in runs of this many items. */
export const unordered = (runLength = 1): Agreement =>
  alikeBy((reply) =>
    leaves(reply)
      .flatMap((_, i, items) => (i % runLength === 0 ? JSON.stringify(items.slice(i, i + runLength)) : []))
      .sort(),
  );

export const sameLength: Agreement = alikeBy((reply) => leaves(reply).length);

/** Numbers may differ by this much, at any depth. */
export const within =
  (tolerance: number): Agreement =>
  (real, simulated) => {
    const [wanted, got] = [leaves(real), leaves(simulated)];
    const isNear = (item: Reply, i: number): boolean =>
      isDeepStrictEqual(item, got[i]) || Math.abs(Number(item) - Number(got[i])) <= tolerance;
    return wanted.length === got.length && wanted.every(isNear);
  };
