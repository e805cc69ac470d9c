import type { SaveReason } from '../events/index.ts';
import { DiskFile } from '../server/disk.ts';
import { parseSavePoints, type SavePoint } from '../server/save-points.ts';
import type { Server } from '../server/server.ts';
import { type SavedKeys, saveKeys } from './saved-keys.ts';

/** Where in which replication stream a snapshot was taken. */
export interface StreamPosition {
  readonly replid: string;
  readonly offset: number;
  /** The database that the stream had selected there. */
  readonly db: number;
}

interface Dump {
  readonly keys: SavedKeys;
  readonly position: StreamPosition | undefined;
}

export const DUMP_RDB = new DiskFile<Dump>('dump.rdb');

/** Snapshots. Redis fsyncs one before it replaces the last, so no kind of crash damages it. */
export class Rdb {
  /** Replication sets this. */
  position: () => StreamPosition | undefined = () => undefined;
  unsavedChanges = 0;
  lastSaveSeconds: number;
  private parsed: { text: string; points: readonly SavePoint[] } = { text: '', points: [] };

  constructor(private readonly server: Server) {
    this.lastSaveSeconds = server.wallSeconds;
    server.cron.every(0, () => {
      if (this.isDue()) this.save('save-point');
    });
  }

  save(reason: SaveReason): void {
    const { disk, databases, trace, name: node, wallSeconds } = this.server;
    disk.write(DUMP_RDB, { keys: saveKeys(databases), position: this.position() });
    this.unsavedChanges = 0;
    this.lastSaveSeconds = wallSeconds;
    trace.emit({ type: 'rdb.saved', node, keys: databases.keyCount, reason });
  }

  /** Waits until the running command is in the stream, so that the data and the position agree. */
  saveSoon(reason: SaveReason): void {
    this.server.process.after(0, () => this.save(reason));
  }

  private isDue(): boolean {
    const { server } = this;
    const { config } = server;
    if (config.save !== this.parsed.text) this.parsed = { text: config.save, points: parseSavePoints(config.save) };
    return this.parsed.points.some(
      ({ seconds, changes }) => this.unsavedChanges >= changes && server.wallSeconds - this.lastSaveSeconds > seconds,
    );
  }
}
