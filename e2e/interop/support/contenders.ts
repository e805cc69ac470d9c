import type { Hold, Lock } from 'redisson-ts';
import { expect } from 'vitest';
import { type BothSides, interop, MS, PATIENCE_MS, type Wait } from './both-sides.ts';
import type { Java } from './java.ts';

/** One side's handle on something that only one may have at a time. */
export interface Contender {
  take(waitMs: number): PromiseLike<unknown>;
  release(): PromiseLike<unknown>;
}

export function nodeLock(lock: Pick<Lock, 'tryLock'>): Contender {
  let hold: Hold | null;
  return {
    async take(waitTime) {
      hold = await lock.tryLock({ waitTime });
      return hold !== null;
    },
    release: async () => hold?.unlock(),
  };
}

export function javaLock(lock: Java): Contender {
  return { take: (waitMs) => (waitMs > 0 ? lock.tryLock(waitMs, MS) : lock.tryLock()), release: () => lock.unlock() };
}

type Pair = Record<'Node' | 'Java', Contender>;

/** Declares a case for each direction: one side holds, and the other is refused, waits, is woken and holds in turn. */
export function excludeAndWake(
  what: string,
  contenders: (sides: BothSides) => Pair | Promise<Pair>,
  by: Wait = 'channel',
): void {
  for (const [first, second] of [['Node', 'Java'] as const, ['Java', 'Node'] as const]) {
    interop(`${what}: ${first} excludes ${second}, and lets it in on release`, async (sides) => {
      const { [first]: holder, [second]: waiter } = await contenders(sides);
      expect(await holder.take(0)).toBe(true);
      expect(await waiter.take(0)).toBe(false);
      expect(await sides.expectWoken(waiter.take(PATIENCE_MS), holder.release, by)).toBe(true);
      // A fair lock's waiter also polls, too often for the time alone to tell.
      if (by === 'channel' && sides.wakeReasons().length > 0) expect(sides.wakeReasons()).toContain('message');
      expect(await holder.take(0)).toBe(false);
      await waiter.release();
      expect(await holder.take(0)).toBe(true);
      await holder.release();
    });
  }
}
