import type { EventOf, TraceEvent } from '../events/index.ts';
import type { Occurrence } from '../scenario/scenario.ts';

export type MomentKind = 'grant' | 'renewal' | 'release' | 'command';

/** Something that an app asked of Redis in the run with no faults, and that a fault might come between. */
export interface Moment {
  kind: MomentKind;
  app: string;
  /** The nodes that served its key: one, or those of a RedLock. */
  nodes: string[];
  slot?: number;
  /** The lock's time to live. */
  leaseMs?: number;
  /** When the request left, and the events that mark its start and its end in any run. */
  atMs: number;
  asked: Occurrence;
  done: Occurrence;
}

/** Of each kind. A run's later moments repeat its earlier ones, and leave less time for a fault to tell. */
const MOST_MOMENTS = 500;

interface Request {
  started: EventOf<'request.started'>;
  nth: number;
}

/** Picks the moments out of a trace. */
export class MomentReader {
  readonly moments: Moment[] = [];
  private readonly counts = new Map<string, number>();
  private readonly nodesByKey = new Map<unknown, string[]>();
  /** By app and request number. */
  private readonly open = new Map<string, Request>();
  /** By app: the request that its next lock event comes of. */
  private readonly latest = new Map<string, Request>();

  read(event: TraceEvent): void {
    switch (event.type) {
      case 'request.started': {
        const request = { started: event, nth: this.count(`${event.app} ${event.operation}`) };
        this.open.set(`${event.app} ${event.request}`, request);
        break;
      }
      case 'request.routed':
        this.routed(event);
        break;
      case 'request.finished':
        this.finished(event);
        break;
      case 'lock.acquired':
        this.lockEvent('grant', event, event.ttlMs);
        break;
      case 'lock.renewed':
        this.lockEvent('renewal', event, event.ttlMs);
        break;
      case 'lock.released':
        this.lockEvent('release', event);
        break;
    }
  }

  private routed({ app, request, node, use }: EventOf<'request.routed'>): void {
    const key = this.open.get(`${app} ${request}`)?.started.key;
    if (key === undefined || use === 'subscriber') return;
    const nodes = this.nodesByKey.get(key) ?? [];
    this.nodesByKey.set(key, nodes);
    if (!nodes.includes(node)) nodes.push(node);
  }

  private finished({ app, request: number }: EventOf<'request.finished'>): void {
    const nth = this.count(`${app} finished`);
    const request = this.open.get(`${app} ${number}`);
    this.open.delete(`${app} ${number}`);
    if (!request || !this.nodesByKey.has(request.started.key)) return;
    const { operation } = request.started;
    if (operation.endsWith('subscribe') || operation.endsWith('.query')) return;
    this.latest.set(app, request);
    if (!operation.startsWith('lock.'))
      this.add('command', request, { matcher: { event: 'request.finished', app }, nth });
  }

  private lockEvent(kind: MomentKind, { type, app }: TraceEvent & { app: string }, ttlMs = 0): void {
    const done = { matcher: { event: type, app }, nth: this.count(`${app} ${type}`) };
    const request = this.latest.get(app);
    if (request) this.add(kind, request, done, ttlMs > 0 ? ttlMs : undefined);
  }

  private add(kind: MomentKind, { started, nth }: Request, done: Occurrence, leaseMs?: number): void {
    if (this.count(kind) > MOST_MOMENTS) return;
    const { app, operation, key, slot, at } = started;
    const asked: Occurrence = { matcher: { event: 'request.started', app, operation }, nth };
    const nodes = this.nodesByKey.get(key) ?? [];
    this.moments.push({ kind, app, nodes, slot, leaseMs, atMs: at, asked, done });
  }

  private count(name: string): number {
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return count;
  }
}
