import type { Bytes } from '../resp/bytes.ts';
import { CommandError } from '../resp/reply.ts';
import type { NotificationClass } from '../store/command.ts';
import type { Server } from './server.ts';

/** What `A` stands for. `t` (streams) and `d` (modules) are accepted, and never happen. */
const ALL_CLASSES = 'g$lshzxetd';

/** `notify-keyspace-events`, kept as its letters in the order that CONFIG GET gives them, with `A` spelt out. */
export const KEYSPACE_EVENTS = {
  initial: '',
  parse(text: string): string {
    const letters = [...`${ALL_CLASSES}nKEm`];
    const asked = text.replaceAll('A', ALL_CLASSES);
    if ([...asked].some((letter) => !letters.includes(letter))) {
      throw new CommandError("Invalid event class character. Use 'Ag$lshzxeKEtmdn'.");
    }
    return letters.filter((letter) => asked.includes(letter)).join('');
  },
  // Redis 7.0 forgets to print the `n` beside an `A`.
  format: (letters: string): string =>
    letters.startsWith(ALL_CLASSES) ? `A${letters.slice(ALL_CLASSES.length).replace('n', '')}` : letters,
};

/** Only this node's subscribers hear of it: a replica sends its own, and nothing crosses the cluster's bus. */
export function notify(server: Server, type: NotificationClass, event: string, key: Bytes, db: number): void {
  const letters = server.config['notify-keyspace-events'];
  if (letters === '' || !letters.includes(type)) return;
  const { channels } = server;
  if (letters.includes('K')) channels.deliver({ channel: `__keyspace@${db}__:${key}`, message: event, sharded: false });
  if (letters.includes('E')) channels.deliver({ channel: `__keyevent@${db}__:${event}`, message: key, sharded: false });
}
