import type { Process } from '../network/host.ts';
import { RespClient } from '../network/resp-client.ts';
import { type Bytes, display } from '../resp/bytes.ts';
import { type Argv, CommandError, isError, OK, type Reply } from '../resp/reply.ts';
import { inDatabase } from '../server/changes.ts';
import { argument, BLOCKED, type Call, type Command, unlessMalformed } from '../server/command.ts';
import { notify } from '../server/notifications.ts';
import type { Server } from '../server/server.ts';
import { parseInteger, syntaxError } from '../store/arguments.ts';
import { dumpValue } from '../store/dump.ts';
import type { Keyspace } from '../store/keyspace.ts';
import type { OpenSlots } from './open-slots.ts';
import { slotOf } from './slot-keys.ts';

const FIRST_OPTION_INDEX = 6;
const DEFAULT_TIMEOUT_MS = 1000;
/** Resharding sends many MIGRATEs to one target, so the socket is kept for a while. */
const SOCKET_IDLE_LIMIT_SECONDS = 10;

interface Options {
  keys: Argv;
  copy: boolean;
  replace: boolean;
}

interface Target {
  readonly connection: RespClient;
  isOpen: boolean;
  selectedDb?: number;
  usedSeconds: number;
}

function parseOptions(argv: Argv): Options {
  const options = { keys: [argument(argv, 3)], copy: false, replace: false };
  for (let i = FIRST_OPTION_INDEX; i < argv.length; i++) {
    const name = argument(argv, i).toLowerCase();
    if (name === 'copy' || name === 'replace') options[name] = true;
    else if (name !== 'keys') throw syntaxError();
    else if (argv[3] === '') return { ...options, keys: argv.slice(i + 1) };
    else throw new CommandError('ERR When using MIGRATE KEYS option, the key argument must be set to the empty string');
  }
  return options;
}

/**
 * MIGRATE waits for the target with the whole server stopped: that is why a key is never seen in both places or in
 * neither. So the server's process is paused, and the socket belongs to a second process on the same host.
 */
class Migrator {
  private readonly io: Process;
  private readonly targets = new Map<string, Target>();

  constructor(
    private readonly server: Server,
    private readonly openSlots: OpenSlots | undefined,
  ) {
    this.io = server.process.thread();
    server.cron.every(1000, () => {
      for (const [address, { usedSeconds }] of this.targets) {
        if (server.wallSeconds - usedSeconds > SOCKET_IDLE_LIMIT_SECONDS) this.hangUp(address);
      }
    });
  }

  run({ client, mayBlock, keyspace }: Call, argv: Argv): Reply | typeof BLOCKED {
    const options = parseOptions(argv);
    const [db, timeoutMs] = [parseInteger(argument(argv, 4)), parseInteger(argument(argv, 5))];
    if (!mayBlock) throw new CommandError('ERR Slotscope cannot run MIGRATE inside a transaction or a script');
    const restores = options.keys.flatMap((key) => this.restoreCommand(keyspace, key, options));
    if (restores.length === 0) return { status: 'NOKEY' };

    const address = `${argv[1]}:${argv[2]}`;
    const resume = this.server.process.pause();
    const unblock = client.block();
    const keys = options.keys.filter((key) => keyspace.find(key));
    this.exchange(address, db, restores, timeoutMs > 0 ? timeoutMs : DEFAULT_TIMEOUT_MS, (replies, failure) => {
      const restored = keys.filter((_, i) => i < replies.length && !isError(replies[i]));
      if (!options.copy) this.letGo(keyspace, restored, address);
      const refusal = replies.find(isError);
      resume();
      unblock(refusal ? { error: `ERR Target instance replied with error: ${refusal.error}` } : (failure ?? OK));
    });
    return BLOCKED;
  }

  private restoreCommand(keyspace: Keyspace, key: Bytes, { replace }: Options): Argv[] {
    const { changes, options } = this.server;
    const entry = keyspace.lookup(key, true);
    if (!entry) return [];
    // A TTL of 0 would mean none.
    const ttlMs = entry.exactExpiresAtMs === null ? 0 : entry.exactExpiresAtMs - BigInt(changes.nowMs()) || 1;
    const name = options.mode === 'cluster' ? 'RESTORE-ASKING' : 'RESTORE';
    return [[name, key, String(ttlMs), dumpValue(entry.value), ...(replace ? ['REPLACE'] : [])]];
  }

  /** `done` gets the replies that came, in order. If the SELECT before them failed, each is its error. */
  private exchange(
    address: string,
    db: number,
    restores: readonly Argv[],
    timeoutMs: number,
    done: (replies: readonly Reply[], failure?: Reply) => void,
  ): void {
    const target = this.targetAt(address);
    const prelude = target.selectedDb === db ? [] : [['SELECT', String(db)]];
    const replies: Reply[] = [];
    let isOver = false;
    const finish = (failure?: Reply): void => {
      if (isOver) return;
      isOver = true;
      timer.cancel();
      const selectError = replies.splice(0, prelude.length).find(isError);
      if (!selectError) target.selectedDb = db;
      if (failure) this.hangUp(address);
      done(selectError ? replies.map(() => selectError) : replies, failure);
    };
    const fail = (): void =>
      finish({ error: `IOERR error or timeout ${target.isOpen ? 'reading' : 'writing'} to target instance` });
    const timer = this.io.after(timeoutMs, fail);
    target.connection.send([...prelude, ...restores], (reply) => {
      if (reply === undefined) fail();
      else if (replies.push(reply) === prelude.length + restores.length) finish();
    });
  }

  private letGo(keyspace: Keyspace, keys: Argv, address: string): void {
    const { changes, trace, name: node } = this.server;
    const db = keyspace.index;
    if (keys.length === 0) return;
    changes.atomically(() => {
      for (const key of keys) {
        if (!keyspace.peek(key)) continue;
        changes.deleteUnreported(key, db);
        notify(this.server, 'g', 'del', key, db);
        const to = this.server.nameAt(address);
        const event = trace.emit({ type: 'key.migrated', node, key: display(key), to, ...inDatabase(db) });
        this.openSlots?.migrating.get(slotOf(key))?.departures.set(key, event);
      }
      changes.propagate(['DEL', ...keys], db);
    });
  }

  private targetAt(address: string): Target {
    const { network, wallSeconds } = this.server;
    const cached = this.targets.get(address);
    if (cached && !cached.connection.isClosed) return Object.assign(cached, { usedSeconds: wallSeconds });
    const onOpen = (): void => {
      target.isOpen = true;
    };
    const connection = new RespClient(network, this.io, address, { onOpen });
    const target: Target = { connection, isOpen: false, usedSeconds: wallSeconds };
    this.targets.set(address, target);
    return target;
  }

  private hangUp(address: string): void {
    this.targets.get(address)?.connection.close();
    this.targets.delete(address);
  }
}

export function migrateCommand(server: Server, openSlots: OpenSlots | undefined): Command {
  const migrator = new Migrator(server, openSlots);
  return {
    name: 'migrate',
    arity: -6,
    syntax: 'host port key destination-db timeout [COPY] [REPLACE] [KEYS key [key ...]]',
    flags: ['write'],
    keys: (argv) => unlessMalformed(() => parseOptions(argv).keys),
    run: (call, argv) => migrator.run(call, argv),
  };
}
