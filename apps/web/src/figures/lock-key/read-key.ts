import { display, type EventOf } from '@slotscope/sim-core/view';

export const KEY_EVENTS = [
  'command.received',
  'key.written',
  'key.deleted',
  'key.expired',
  'hold.began',
  'hold.left',
  'lock.waiting',
  'lock.gave-up',
  'app.frozen',
  'app.thawed',
  'app.started',
  'app.crashed',
] as const;

type KeyEvent = EventOf<(typeof KEY_EVENTS)[number]>;

/** It lasts until now if it has no `toMs`. */
export interface Stretch {
  id: number;
  app: string;
  fromMs: number;
  toMs?: number;
}

/** One life of the key. `app` wrote it. */
export interface Life extends Stretch {
  text?: string;
  expiresAt: number | null;
  /** Absent if it expired, or is still there. */
  deletedBy?: string;
}

export interface Doing extends Stretch {
  kind: 'inside' | 'waiting' | 'frozen' | 'crashed';
}

export interface KeyStory {
  apps: string[];
  lives: Life[];
  doings: Doing[];
}

/** Whose the key was in Redis, beside what each app that sent a command about it was doing. */
export function readKey(events: readonly KeyEvent[], lock: string): KeyStory {
  const apps = new Set<string>();
  const lives: Life[] = [];
  const doings: Doing[] = [];
  /** By owner, or for a fault by app. */
  const open = new Map<string, Doing>();
  let command: { app: string; node: string } | undefined;
  const turn = (who: string, { id, app, at }: { id: number; app: string; at: number }, kind?: Doing['kind']): void => {
    const before = open.get(who);
    if (before?.kind === kind) return;
    if (before) before.toMs = at;
    open.delete(who);
    if (kind) open.set(who, doings[doings.push({ id, app, kind, fromMs: at }) - 1] as Doing);
  };

  for (const event of events) {
    switch (event.type) {
      case 'command.received':
        if (event.key !== lock) break;
        if (event.app !== undefined) apps.add(event.app);
        command = { app: event.app ?? event.node, node: event.node };
        break;
      case 'key.written':
      case 'key.deleted':
      case 'key.expired': {
        if (event.key !== lock || event.node !== command?.node) break;
        const life = lives.findLast(({ toMs }) => toMs === undefined);
        if (event.type === 'key.written') {
          const text = event.value.type === 'string' ? display(event.value.text) : undefined;
          if (life && life.text !== text) life.toMs = event.at;
          if (life && life.text === text) life.expiresAt = event.expiresAt;
          else lives.push({ id: event.id, app: command.app, fromMs: event.at, text, expiresAt: event.expiresAt });
        } else if (life) {
          life.toMs = event.at;
          if (event.type === 'key.deleted') life.deletedBy = command.app;
        }
        break;
      }
      case 'app.crashed':
        for (const [who, { app }] of open) if (app === event.app) turn(who, event);
        turn(event.app, event, 'crashed');
        break;
      case 'app.frozen':
      case 'app.thawed':
      case 'app.started':
        turn(event.app, event, event.type === 'app.frozen' ? 'frozen' : undefined);
        break;
      default:
        if (event.lock !== lock) break;
        turn(
          event.owner,
          event,
          event.type === 'hold.began' ? 'inside' : event.type === 'lock.waiting' ? 'waiting' : undefined,
        );
    }
  }
  return { apps: [...apps], lives, doings };
}
