import type { Bytes } from '../resp/bytes.ts';
import type { Databases } from './databases.ts';
import type { Entry, Keyspace, KeyspaceOwner } from './keyspace.ts';
import type { Dict } from './structures/dict.ts';
import { frequencyOf, idleSecondsOf, MAX_FREQUENCY } from './usage.ts';

const POOL_SIZE = 16;

interface Candidate {
  readonly keyspace: Keyspace;
  readonly key: Bytes;
  /** The higher, the sooner it goes. */
  readonly score: number;
}

/** Chooses keys to evict by `maxmemory-policy`, as Redis does: from a few samples, not from an exact order. */
export class Evictor {
  /** The best candidates of all samples so far, best last. Their scores are those of when they were sampled. */
  private readonly pool: Candidate[] = [];
  private turn = 0;

  constructor(
    private readonly databases: Databases,
    private readonly owner: KeyspaceOwner,
  ) {}

  /** False if the policy leaves nothing to evict. */
  evictOne(): boolean {
    const { settings, random } = this.owner;
    const policy = settings['maxmemory-policy'];
    const stocked = this.databases.used.filter((keyspace) => this.tableOf(keyspace).size > 0);
    if (policy === 'noeviction' || stocked.length === 0) return false;
    if (policy.endsWith('random')) {
      const keyspace = stocked[this.turn++ % stocked.length];
      const key = keyspace && this.tableOf(keyspace).randomKey(random);
      return keyspace !== undefined && key !== undefined && keyspace.remove(key, 'evicted');
    }
    for (;;) {
      for (const keyspace of stocked) this.sample(keyspace);
      for (let best = this.pool.pop(); best; best = this.pool.pop()) {
        if (this.tableOf(best.keyspace).has(best.key)) return best.keyspace.remove(best.key, 'evicted');
      }
    }
  }

  private tableOf({ contents }: Keyspace): Dict<Entry> | Dict<number> {
    return this.owner.settings['maxmemory-policy'].startsWith('allkeys') ? contents.entries : contents.expiries;
  }

  private sample(keyspace: Keyspace): void {
    const { pool, owner } = this;
    for (const key of this.tableOf(keyspace).sample(owner.random, owner.settings['maxmemory-samples'])) {
      const entry = keyspace.peek(key);
      if (!entry) continue;
      const score = this.scoreOf(entry);
      pool.splice(pool.findLastIndex((other) => other.score < score) + 1, 0, { keyspace, key, score });
      if (pool.length > POOL_SIZE) pool.shift();
    }
  }

  private scoreOf({ usage, expiresAtMs }: Entry): number {
    const policy = this.owner.settings['maxmemory-policy'];
    if (policy.endsWith('lru')) return idleSecondsOf(this.owner, usage);
    if (policy.endsWith('lfu')) return MAX_FREQUENCY - frequencyOf(this.owner, usage);
    return -(expiresAtMs ?? Infinity);
  }
}
