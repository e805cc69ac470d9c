import type { Bytes } from '../resp/bytes.ts';
import type { Keyspace } from '../store/keyspace.ts';
import type { Client } from './client.ts';

interface WatchedKey {
  readonly keyspace: Keyspace;
  readonly key: Bytes;
  /** It was past its expiry when it was watched, so its deletion is no change to the watcher. */
  wasExpired: boolean;
  tripped: boolean;
}

/** The keys that clients WATCH, and whether any has changed since. */
export class Watches {
  private readonly byClient = new Map<Client, WatchedKey[]>();
  private readonly byKey = new Map<Bytes, Set<WatchedKey>>();

  add(client: Client, keyspace: Keyspace, key: Bytes): void {
    const watched = { keyspace, key, wasExpired: keyspace.isExpired(key), tripped: false };
    const ofClient = this.byClient.get(client) ?? [];
    ofClient.push(watched);
    this.byClient.set(client, ofClient);
    this.byKey.set(key, (this.byKey.get(key) ?? new Set<WatchedKey>()).add(watched));
  }

  clear(client: Client): void {
    for (const watched of this.byClient.get(client) ?? []) {
      const ofKey = this.byKey.get(watched.key);
      ofKey?.delete(watched);
      if (ofKey?.size === 0) this.byKey.delete(watched.key);
    }
    this.byClient.delete(client);
  }

  trip(key: Bytes, db: number): void {
    if (this.byKey.size === 0) return;
    for (const watched of this.byKey.get(key) ?? []) {
      if (watched.keyspace.index !== db) continue;
      if (watched.wasExpired && !watched.keyspace.peek(key)) watched.wasExpired = false;
      else watched.tripped = true;
    }
  }

  /** A flush changes only the keys that are there. Called before they go. */
  tripExisting(only?: Keyspace): void {
    for (const watched of [...this.byClient.values()].flat()) {
      if (only && watched.keyspace !== only) continue;
      watched.tripped ||= !watched.wasExpired && watched.keyspace.peek(watched.key) !== undefined;
      watched.wasExpired = false;
    }
  }

  /** A swap is no change to a key that was missing or expired, and still is. */
  tripSwapped(first: Keyspace, second: Keyspace): void {
    for (const watched of [...this.byClient.values()].flat()) {
      const { keyspace, key } = watched;
      if (keyspace !== first && keyspace !== second) continue;
      const wasLive = !watched.wasExpired && (keyspace === first ? second : first).peek(key) !== undefined;
      watched.wasExpired = keyspace.isExpired(key);
      watched.tripped ||= wasLive || (!watched.wasExpired && keyspace.peek(key) !== undefined);
    }
  }

  isTripped(client: Client): boolean {
    const watchedKeys = this.byClient.get(client) ?? [];
    return watchedKeys.some(
      ({ keyspace, key, wasExpired, tripped }) => tripped || (!wasExpired && keyspace.isExpired(key)),
    );
  }
}
