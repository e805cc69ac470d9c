import type { Host } from '../network/host.ts';
import type { Argv } from '../resp/reply.ts';
import { orError } from '../server/command.ts';
import { type Disk, DiskFile } from '../server/disk.ts';
import type { Effect } from '../server/hooks.ts';
import type { StoreCommand } from '../store/command.ts';
import { STORE_COMMANDS } from '../store/commands.ts';
import { Databases } from '../store/databases.ts';
import type { UsageContext } from '../store/usage.ts';
import { loadKeys, type SavedKeys, saveKeys } from './saved-keys.ts';

/** The end of a log. Each entry points at the one before, so that appending changes nothing already on the disk. */
interface LogEntry extends Effect {
  readonly previous: LogEntry | undefined;
  /** Counts from 1. */
  readonly number: number;
}

export interface AofContents {
  /** The data at the last rewrite. */
  readonly base: SavedKeys;
  /** The last command given to the operating system, which keeps it even if the process dies. */
  readonly written?: LogEntry;
  /** The last command that has reached the disk itself. */
  readonly synced?: LogEntry;
}

export const APPENDONLY_AOF = new DiskFile<AofContents>('appendonly.aof');

const WRITE_COMMANDS = new Map(
  STORE_COMMANDS.filter(({ flags }) => flags.includes('write')).map((command) => [command.name, command]),
);

/** Undefined for an effect that changes no data, such as PUBLISH. */
export const writeCommandOf = ([name = '']: Argv): StoreCommand | undefined => WRITE_COMMANDS.get(name.toLowerCase());

export function appended(contents: AofContents, effect: Effect): AofContents {
  const previous = contents.written;
  return { ...contents, written: { ...effect, previous, number: (previous?.number ?? 0) + 1 } };
}

/** Nothing expires meanwhile: the log has a DEL wherever a key did. */
export function replay({ base, written }: AofContents, { settings, random }: UsageContext): SavedKeys {
  const ignore = (): void => {};
  const databases = new Databases({
    settings,
    random,
    nowMs: () => 0,
    expiryPolicy: () => 'ignore',
    onLookup: ignore,
    onWritten: ignore,
    onRemoved: ignore,
    onFlushing: ignore,
    onSwapped: ignore,
  });
  loadKeys(databases, base);
  const log: Effect[] = [];
  for (let entry = written; entry; entry = entry.previous) log.push(entry);
  const context = { databases, settings, random, protocol: 2, propagate: ignore, notify: ignore } as const;
  for (const { db, argv } of log.reverse())
    orError(() => writeCommandOf(argv)?.run({ ...context, keyspace: databases.at(db) }, argv));
  return saveKeys(databases);
}

/** What a power cut does to the disk of a stopped node, beyond what the death of its process did. */
export function truncateToSynced({ kernel, name: node }: Host, disk: Disk): void {
  const contents = disk.read(APPENDONLY_AOF);
  const commands = (contents?.written?.number ?? 0) - (contents?.synced?.number ?? 0);
  if (!contents || commands === 0) return;
  disk.write(APPENDONLY_AOF, { ...contents, written: contents.synced });
  kernel.trace.emit({ type: 'aof.truncated', node, commands });
}
