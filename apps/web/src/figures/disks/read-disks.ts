import { type EventOf, type KeyView, keyName, type TraceEvent } from '@slotscope/sim-core/view';

export const DISK_EVENTS = [
  'node.crashed',
  'key.written',
  'key.deleted',
  'key.expired',
  'key.evicted',
  'key.migrated',
  'keyspace.flushed',
  'rdb.saved',
  'aof.configured',
  'aof.synced',
  'disk.loaded',
] as const;

type Keys = Map<string, KeyView>;

/** A node's keys: in memory, and as each file would restore them. */
export interface Storage {
  memory: Keys;
  rdb?: Keys;
  /** `written` is with the operating system, and `synced` on the disk itself. */
  aof?: { fsync: EventOf<'aof.configured'>['fsync']; written: Keys; synced: Keys };
}

export function readStorage(events: readonly TraceEvent[], node: string): Storage {
  let storage: Storage = { memory: new Map() };
  for (const event of events) {
    if (!('node' in event) || event.node !== node) continue;
    const { memory, aof } = storage;
    switch (event.type) {
      case 'key.written':
        memory.set(keyName(event), event);
        break;
      case 'key.deleted':
      case 'key.expired':
      case 'key.evicted':
      case 'key.migrated':
        memory.delete(keyName(event));
        break;
      case 'keyspace.flushed':
        memory.clear();
        break;
      case 'node.crashed':
        // The AOF goes on holding the old map, which nothing writes to any more.
        storage.memory = new Map();
        break;
      case 'rdb.saved':
        storage.rdb = new Map(memory);
        break;
      case 'aof.configured': {
        const { fsync } = event;
        const synced = fsync === 'always' ? memory : new Map(memory);
        storage.aof = fsync === 'off' ? undefined : { fsync, written: memory, synced };
        break;
      }
      case 'aof.synced':
        if (aof && aof.fsync !== 'always') aof.synced = new Map(memory);
        break;
      case 'disk.loaded':
        // A node that runs with an AOF says so again once it has loaded.
        storage = { memory, rdb: event.file === 'none' ? undefined : storage.rdb };
        break;
    }
  }
  return storage;
}
