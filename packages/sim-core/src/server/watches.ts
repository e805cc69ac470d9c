import type { Bytes } from '../resp/bytes.ts';
import type { Keyspace } from '../store/keyspace.ts';
import type { Client } from './client.ts';

interface Watch {
  readonly keys: Set<Bytes>;
  /** Those that existed when they were watched. */
  readonly existing: Set<Bytes>;
  tripped: boolean;
}

/** The keys that clients WATCH, and whether any has changed since. */
export class Watches {
  private readonly byClient = new Map<Client, Watch>();

  constructor(private readonly keyspace: Keyspace) {}

  add(client: Client, key: Bytes): void {
    const watch = this.byClient.get(client) ?? { keys: new Set(), existing: new Set(), tripped: false };
    // Looking comes first: it deletes a key that has already expired, which is no change to the watcher.
    if (this.keyspace.has(key)) watch.existing.add(key);
    watch.keys.add(key);
    this.byClient.set(client, watch);
  }

  clear(client: Client): void {
    this.byClient.delete(client);
  }

  trip(key: Bytes): void {
    for (const watch of this.byClient.values()) watch.tripped ||= watch.keys.has(key);
  }

  /** A flush changes only the keys that were there. */
  tripExisting(): void {
    for (const watch of this.byClient.values()) watch.tripped ||= watch.existing.size > 0;
  }

  isTripped(client: Client): boolean {
    const watch = this.byClient.get(client);
    return watch !== undefined && (watch.tripped || [...watch.existing].some((key) => this.keyspace.isExpired(key)));
  }
}
