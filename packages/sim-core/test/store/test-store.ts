import { Random } from '../../src/kernel/random.ts';
import { type Argv, CommandError, type Reply } from '../../src/resp/reply.ts';
import { toResp2 } from '../../src/resp/typed-reply.ts';
import { arityError } from '../../src/store/arguments.ts';
import { STORE_COMMANDS } from '../../src/store/commands.ts';
import { Databases } from '../../src/store/databases.ts';
import type { KeyspaceOwner } from '../../src/store/keyspace.ts';
import { DEFAULT_SETTINGS } from '../../src/store/settings.ts';

/** A keyspace and its commands with no server around them, on a clock that the test moves. */
export class TestStore {
  nowMs = 1_000_000;
  policy: ReturnType<KeyspaceOwner['expiryPolicy']> = 'delete';
  /** What replicas would be sent. */
  readonly effects: Argv[] = [];
  /** What the keyspace told its owner. */
  readonly changes: string[] = [];
  readonly random = new Random(1, 'store');
  /** Each as `event key`. */
  readonly notifications: string[] = [];
  readonly settings = { ...DEFAULT_SETTINGS };
  protocol: 2 | 3 = 2;
  readonly databases = new Databases({
    settings: this.settings,
    random: this.random,
    onLookup: () => {},
    onSwapped: () => this.changes.push('swapped'),
    nowMs: () => this.nowMs,
    expiryPolicy: () => this.policy,
    onWritten: (key) => this.changes.push(`written ${key}`),
    onRemoved: (key, _db, reason) => {
      this.changes.push(`${reason} ${key}`);
      if (reason === 'expired') this.propagate(['DEL', key]);
    },
    onFlushing: () => this.changes.push('flushed'),
  });
  readonly keyspace = this.databases.at(0);
  readonly propagate = (effect: Argv) => void this.effects.push(effect);
  readonly notify = (_type: string, event: string, key: string) => void this.notifications.push(`${event} ${key}`);

  /** Takes a command whose arguments have no spaces. */
  run(line: string): Reply {
    return this.call(line.split(' '));
  }

  /** Follows a scan's cursor from 0 until it comes back. */
  pagesOf(lineAt: (cursor: string) => string): string[][] {
    const pages: string[][] = [];
    let cursor = '0';
    do {
      const [next, page] = this.run(lineAt(cursor)) as [string, string[]];
      pages.push(page);
      cursor = next;
    } while (cursor !== '0');
    return pages;
  }

  call(argv: Argv): Reply {
    const command = STORE_COMMANDS.find(({ name }) => name === argv[0]?.toLowerCase());
    if (!command) throw new Error(`The store has no command ${argv[0]}`);
    try {
      if (command.arity > 0 ? argv.length !== command.arity : argv.length < -command.arity) {
        throw arityError(command.name);
      }
      return toResp2(command.run(this, argv));
    } catch (thrown) {
      if (thrown instanceof CommandError) return { error: thrown.error };
      throw thrown;
    }
  }
}
