import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { RunningHash } from './hash.ts';

export const ID_DIGITS = 40;

/** A stream decided by the seed and its own name alone, so that adding an app does not reshuffle the gossip. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number, name: string) {
    this.generator = xoroshiro128plus(new RunningHash().add([seed, name]).int32);
    // A fresh state is mostly constant bits, which shows in the first draws.
    for (let i = 0; i < 8; i++) this.generator.next();
  }

  /** An integer from 0 to `limit - 1`. */
  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  /** Uniform in [0, 1). */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  hex(digits: number): string {
    return Array.from({ length: digits }, () => this.below(16).toString(16)).join('');
  }

  /** As Redis names a node, a run or a replication stream. */
  id(): string {
    return this.hex(ID_DIGITS);
  }
}
