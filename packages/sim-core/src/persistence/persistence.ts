import type { Effect } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import { Aof } from './aof.ts';
import { APPENDONLY_AOF, replay, writeCommandOf } from './aof-file.ts';
import { RDB_COMMANDS } from './commands.ts';
import { DUMP_RDB, Rdb, type StreamPosition } from './rdb.ts';
import { loadKeys } from './saved-keys.ts';

/** What a node's data leaves on its disk, and gets back from it at a restart. */
export class Persistence {
  readonly rdb: Rdb;
  private readonly aof: Aof;

  constructor(private readonly server: Server) {
    const { hooks, commands } = server;
    this.rdb = new Rdb(server);
    this.aof = new Aof(server);
    commands.addFor(RDB_COMMANDS, (call) => ({ ...call, rdb: this.rdb }));
    hooks.effects.push((effects) => {
      for (const effect of effects) this.record(effect);
    });
    // Inside a transaction, the file must start after the writes so far have been passed on, or it would repeat them.
    hooks.configured.push(() => server.changes.afterwards(() => this.aof.configure()));
    hooks.info.set('Persistence', () => [
      ['loading', 0],
      ['rdb_changes_since_last_save', this.rdb.unsavedChanges],
      ['rdb_last_save_time', this.rdb.lastSaveSeconds],
      ['aof_enabled', Number(this.aof.isOn)],
    ]);
  }

  /**
   * Fills the keyspace, once every layer is listening to it. With `appendonly` on, Redis never looks at the
   * snapshot, and only a snapshot says where in the replication stream its data stands.
   */
  load(): StreamPosition | undefined {
    const { config, disk, network, changes, databases, trace, name: node } = this.server;
    const log = config.appendonly ? disk.read(APPENDONLY_AOF) : undefined;
    const dump = config.appendonly ? undefined : disk.read(DUMP_RDB);
    if (!network.isSettingUp) {
      const keys = log ? replay(log, changes) : (dump?.keys ?? []);
      const file = log ? 'aof' : dump ? 'rdb' : 'none';
      const loaded = trace.emit({ type: 'disk.loaded', node, file, keys: keys.length });
      trace.because(loaded, () => changes.atomically(() => loadKeys(databases, keys)));
    }
    this.aof.configure();
    return dump?.position;
  }

  /** A replica receives a full sync as dump.rdb, whatever `save` says, and then starts its AOF afresh. */
  keepFullSync(): void {
    this.rdb.save('sync');
    if (this.aof.isOn) this.aof.rewrite();
  }

  private record(effect: Effect): void {
    const command = writeCommandOf(effect.argv);
    if (!command) return;
    this.rdb.unsavedChanges++;
    this.aof.append(effect);
    if (command.name === 'flushall' && this.server.config.save !== '') this.rdb.saveSoon('flushall');
  }
}
