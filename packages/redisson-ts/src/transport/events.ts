/** What a request is for. */
export type Operation =
  | 'command'
  | 'lock.acquire'
  | 'lock.renew'
  | 'lock.release'
  | 'lock.leave'
  | 'lock.query'
  | `semaphore.${'acquire' | 'release' | 'query' | 'configure'}`
  | `latch.${'count-down' | 'await' | 'query' | 'configure'}`
  | `rate.${'acquire' | 'release' | 'query' | 'configure'}`
  | 'subscribe'
  | 'unsubscribe'
  | 'topology';

/** `shared` carries ordinary commands, `leased` those that block (WAIT), `subscriber` pub/sub. */
export type ConnectionUse = 'shared' | 'leased' | 'subscriber';

/**
 * Why an attempt went to that node. `guess` means that the client had no cached owner for the slot, and `only-node`
 * that there was no choice: the one master, or a request meant for that very node. `replica` is the load balancer's.
 */
export type Route = 'slot-map' | 'guess' | 'moved' | 'ask' | 'only-node' | 'replica';

export interface SlotRange {
  first: number;
  last: number;
  address: string;
}

/** A read-write lock's two sides are kinds of their own. A MultiLock or RedLock has only its members' events. */
export type LockKind = 'fair' | 'fenced' | 'spin' | 'read' | 'write';

interface OfHold {
  lock: string;
  /** Absent for the reentrant lock. */
  kind?: LockKind;
  /** The lock hash's field: `<client id>:<number>`. */
  owner: string;
}

/** What the client does, as data: for logs and metrics in production, and for a simulator's trace. */
export type ClientEvent =
  | { type: 'connection.opened'; address: string; use: ConnectionUse }
  | { type: 'connection.closed'; address: string; use: ConnectionUse }
  | { type: 'slotmap.loaded'; ranges: SlotRange[] }
  | { type: 'slotmap.changed'; slot: number; address: string }
  | { type: 'master.changed'; address: string }
  | { type: 'listener.failed'; name: string; error: string }
  | { type: 'transfer.failed'; name: string; error: string }
  | { type: 'request.started'; request: number; operation: Operation; key?: string; slot?: number }
  | { type: 'request.routed'; request: number; address: string; route: Route; use: ConnectionUse }
  | { type: 'request.retrying'; request: number; error: string; delayMs: number }
  | { type: 'request.finished'; request: number; error?: string }
  | ({ type: 'lock.acquired'; holdCount: number; ttlMs: number; watchdog: boolean; token?: string } & OfHold)
  /** `waitMs` is how much longer it will wait, unless that is for ever. */
  | ({ type: 'lock.waiting'; ttlMs: number; waitMs?: number } & OfHold)
  | ({ type: 'lock.woken'; reason: 'message' | 'ttl' | 'subscribed' | 'poll' } & OfHold)
  | ({ type: 'lock.gave-up'; reason: 'busy' | 'aborted' | 'error' } & OfHold)
  | ({ type: 'lock.renewed'; ttlMs: number } & OfHold)
  | ({ type: 'lock.renewal-failed'; error: string; willRetry: boolean } & OfHold)
  | ({ type: 'lock.lost'; reason: 'deadline' | 'gone' | 'shutdown' } & OfHold)
  | ({ type: 'lock.released'; holdCount: number } & OfHold);
