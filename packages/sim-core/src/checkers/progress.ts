import type { EventOf, TraceEvent } from '../events/index.ts';
import { keyName } from '../events/key-name.ts';
import { FAIR_QUEUE_PREFIX, queueKeyOf } from '../events/lock-kinds.ts';
import type { Fleet } from './fleet.ts';
import type { ViolationOf } from './violation.ts';

/** Long enough for a client with default options to time out, reconnect and find a new master. */
const PATIENCE_MS = 10_000;

interface Waiter {
  readonly app: string;
  /** Set for a fair lock's waiter, whose turn may not have come. */
  readonly queuedAs?: string;
  /** Since when nothing has stood between it and the lock. */
  unhinderedSince?: TraceEvent;
}

interface Queue {
  /** By owner. */
  readonly waiters: Map<string, Waiter>;
  isFree: boolean;
  /** The latest, which the node that it names may answer by sending the request back. */
  ask?: EventOf<'redirect.ask'>;
}

/** Finds a task that goes on waiting for a lock which no master holds, with no fault in its way. */
export class ProgressCheck {
  private readonly violations: ViolationOf<'progress'>[] = [];
  private readonly keysByNode = new Map<string, Set<string>>();
  /** By key: who is first in each fair lock's queue, as a master last wrote it. */
  private readonly heads = new Map<string, string | undefined>();
  private readonly queues = new Map<string, Queue>();

  constructor(private readonly fleet: Fleet) {}

  read(event: TraceEvent, hasFleetChanged: boolean): void {
    switch (event.type) {
      case 'node.started':
      case 'keyspace.flushed':
        this.keysByNode.set(event.node, new Set());
        this.reviewAll(event);
        break;
      case 'key.written':
      case 'key.deleted':
      case 'key.expired':
      case 'key.evicted':
      case 'key.migrated': {
        const key = keyName(event);
        this.keysByNode.get(event.node)?.[event.type === 'key.written' ? 'add' : 'delete'](key);
        const queue = this.queues.get(key);
        if (queue && queue.isFree !== this.isFree(key)) this.review(key, queue, event);
        if (key.startsWith(FAIR_QUEUE_PREFIX) && this.fleet.peers.get(event.node)?.isMaster) {
          if (event.type === 'key.written' && event.value.type === 'list') this.heads.set(key, event.value.items[0]);
          else if (event.type !== 'key.migrated') this.heads.delete(key);
          this.reviewQueuedAt(key, event);
        }
        break;
      }
      case 'lock.waiting': {
        const { lock, owner, app, kind } = event;
        // No one key's absence says that these are free.
        if (kind === 'semaphore' || kind === 'redlock') break;
        const queue: Queue = this.queues.get(lock) ?? { waiters: new Map(), isFree: this.isFree(lock) };
        const waiter = queue.waiters.get(owner) ?? { app, queuedAs: kind === 'fair' ? owner : undefined };
        this.queues.set(lock, queue);
        queue.waiters.set(owner, waiter);
        this.time(lock, waiter, queue.isFree, event);
        break;
      }
      case 'redirect.ask':
      case 'redirect.moved':
      case 'redirect.tryagain':
        this.redirect(event);
        break;
      case 'lock.acquired':
      case 'lock.gave-up':
        this.leave(event.lock, event.owner, event.at);
        break;
      case 'app.crashed':
        this.leaveAll(event.at, event.app);
        break;
      default:
        if (hasFleetChanged) this.reviewAll(event);
    }
  }

  finish(runEndMs: number): ViolationOf<'progress'>[] {
    this.leaveAll(runEndMs);
    return this.violations;
  }

  private isFree(lock: string): boolean {
    const masters = [...this.fleet.peers.values()].filter(({ isMaster }) => isMaster);
    if (masters.some(({ name }) => this.keysByNode.get(name)?.has(lock))) return false;
    const claimants = masters.filter((master) => master.claimOn(lock) !== undefined);
    return claimants.some(({ takesWrites }) => takesWrites);
  }

  /** A half-moved slot can refuse a free lock. An app that asked and was turned away has its time counted afresh. */
  private redirect(event: EventOf<'redirect.ask' | 'redirect.moved' | 'redirect.tryagain'>): void {
    const queue = this.queues.get(event.key);
    if (!queue) return;
    if (event.type === 'redirect.ask') queue.ask = event;
    const isSentBack = event.type === 'redirect.moved' && event.node === queue.ask?.to && event.to === queue.ask.node;
    if (event.type !== 'redirect.tryagain' && !isSentBack) return;
    for (const waiter of queue.waiters.values()) {
      if (waiter.app !== event.app) continue;
      this.stopTiming(event.key, waiter, event.at);
      this.time(event.key, waiter, queue.isFree, event);
    }
  }

  private reviewAll(event: TraceEvent): void {
    for (const [lock, queue] of this.queues) this.review(lock, queue, event);
  }

  /** A queue's key has its lock's name, in braces unless that has a tag of its own. */
  private reviewQueuedAt(queueKey: string, event: TraceEvent): void {
    const tagged = queueKey.slice(FAIR_QUEUE_PREFIX.length);
    for (const lock of [tagged, tagged.slice(1, -1)]) {
      const queue = this.queues.get(lock);
      if (queue) this.review(lock, queue, event);
    }
  }

  private review(lock: string, queue: Queue, event: TraceEvent): void {
    queue.isFree = this.isFree(lock);
    for (const waiter of queue.waiters.values()) this.time(lock, waiter, queue.isFree, event);
  }

  private time(lock: string, waiter: Waiter, isFree: boolean, event: TraceEvent): void {
    const { queuedAs } = waiter;
    const isItsTurn = queuedAs === undefined || queuedAs === (this.heads.get(queueKeyOf(lock)) ?? queuedAs);
    const isUnhindered =
      isFree && isItsTurn && ![...this.fleet.faults.values()].some((hosts) => hosts.includes(waiter.app));
    if (isUnhindered) waiter.unhinderedSince ??= event;
    else this.stopTiming(lock, waiter, event.at);
  }

  private leaveAll(at: number, onlyApp?: string): void {
    for (const [lock, { waiters }] of this.queues) {
      for (const [owner, { app }] of waiters) if (app === (onlyApp ?? app)) this.leave(lock, owner, at);
    }
  }

  private leave(lock: string, owner: string, at: number): void {
    const waiters = this.queues.get(lock)?.waiters;
    const waiter = waiters?.get(owner);
    if (!waiters || !waiter) return;
    this.stopTiming(lock, waiter, at);
    waiters.delete(owner);
    if (waiters.size === 0) this.queues.delete(lock);
  }

  private stopTiming(lock: string, waiter: Waiter, to: number): void {
    const { app, unhinderedSince: since } = waiter;
    waiter.unhinderedSince = undefined;
    if (!since || to - since.at <= PATIENCE_MS) return;
    const message = `${app} went on waiting for ${lock} although it was free`;
    this.violations.push({ check: 'progress', at: since.at, message, lock, apps: [app], to, event: since.id });
  }
}
