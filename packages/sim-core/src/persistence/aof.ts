import type { FsyncPolicy } from '../events/index.ts';
import type { Effect } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import { type AofContents, APPENDONLY_AOF, appended } from './aof-file.ts';
import { saveKeys } from './saved-keys.ts';

/** With `appendfsync no` it is left to Linux, which by default writes a page out once it has been dirty this long. */
const WRITEBACK_SECONDS = 30;

/** The append-only file. Every policy writes a command before its reply; they differ in when they fsync. */
export class Aof {
  private policy: FsyncPolicy | 'off' = 'off';
  /** The wall-clock second of the oldest write that is not yet on the disk itself. */
  private dirtySinceSeconds: number | undefined;

  constructor(private readonly server: Server) {
    server.cron.every(0, () => this.syncIfDue());
  }

  get isOn(): boolean {
    return this.policy !== 'off';
  }

  /** Brings the file in line with the settings. Turning it on starts it afresh from the data in memory. */
  configure(): void {
    const { config, trace, name: node } = this.server;
    const policy = config.appendonly ? config.appendfsync : 'off';
    if (policy === this.policy) return;
    if (!this.isOn) this.rewrite();
    else if (policy === 'off' || policy === 'always') this.sync();
    this.policy = policy;
    trace.emit({ type: 'aof.configured', node, fsync: policy });
  }

  append(effect: Effect): void {
    if (!this.isOn) return;
    const contents = appended(this.contents, effect);
    const isSynced = this.policy === 'always';
    this.server.disk.write(APPENDONLY_AOF, isSynced ? { ...contents, synced: contents.written } : contents);
    if (!isSynced) this.dirtySinceSeconds ??= this.server.wallSeconds;
  }

  rewrite(): void {
    this.store({ base: saveKeys(this.server.databases) });
  }

  private get contents(): AofContents {
    return this.server.disk.read(APPENDONLY_AOF) ?? { base: [] };
  }

  private syncIfDue(): void {
    if (this.dirtySinceSeconds === undefined) return;
    const waitSeconds = this.policy === 'everysec' ? 1 : WRITEBACK_SECONDS;
    if (Math.abs(this.server.wallSeconds - this.dirtySinceSeconds) >= waitSeconds) this.sync();
  }

  private sync(): void {
    const { contents } = this;
    this.store({ ...contents, synced: contents.written });
  }

  private store(contents: AofContents): void {
    const { disk, trace, name: node } = this.server;
    disk.write(APPENDONLY_AOF, contents);
    this.dirtySinceSeconds = undefined;
    trace.emit({ type: 'aof.synced', node });
  }
}
