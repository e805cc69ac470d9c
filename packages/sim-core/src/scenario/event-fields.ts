import type { EventType, SimEvent } from '../events/index.ts';
import { LOCK_KINDS } from '../events/lock-kinds.ts';

/** `host` is a node or an app. `resp` is a reply or a command, and `data` any other map or list. */
type FieldKind = 'node' | 'app' | 'host' | 'step' | 'store' | 'text' | 'number' | 'boolean' | 'resp' | 'data';

/** `in out` makes the type checker refuse a list that lacks a value, as well as one with a stray value. */
interface OneOf<in out Value> {
  values: Value[];
}

export type Field = FieldKind | { values: readonly string[] };

type FieldFor<Value> = [Value] extends [boolean]
  ? 'boolean'
  : [Value] extends [number]
    ? 'number'
    : [Value] extends [string]
      ? string extends Value
        ? 'node' | 'app' | 'host' | 'step' | 'store' | 'text'
        : OneOf<Value>
      : 'resp' | 'data';

type FieldsOf<Event> = { [Name in Exclude<keyof Event, 'type'>]: FieldFor<NonNullable<Event[Name]>> };

const oneOf = <const Value extends string>(...values: Value[]): OneOf<Value> => ({ values });

const node = 'node';
const app = 'app';
const ofLink = { from: 'host', to: 'host' } as const;
const ofCommand = { node, app, command: 'text', key: 'text' } as const;
const ofKey = { node, key: 'text' } as const;
const ofStoredKey = { ...ofKey, db: 'number' } as const;
const ofRedirect = { ...ofKey, app, slot: 'number', grounds: 'data' } as const;
const ofConnection = { app, node, use: oneOf('shared', 'leased', 'subscriber') } as const;
const ofRequest = { app, request: 'number' } as const;
const ofHold = { app, lock: 'text', owner: 'text' } as const;
const kind = oneOf(...LOCK_KINDS);
const ofLock = { ...ofHold, kind, on: node } as const;
const ofLatch = { app, task: 'number', latch: 'text' } as const;
const ofLimiter = { app, task: 'number', limiter: 'text' } as const;
const ofWorker = { step: 'step', app, worker: 'number' } as const;
const ofAccess = { ...ofWorker, store: 'store', token: 'number' } as const;
const ofMigration = { slot: 'number', from: node, to: node } as const;

/** What a scenario may say about each event. The type checker keeps this in step with `SimEvent`. */
export const EVENT_FIELDS: { [Type in EventType]: FieldsOf<Extract<SimEvent, { type: Type }>> } = {
  'message.sent': { ...ofLink, label: 'data' },
  'message.delivered': { message: 'number' },
  'link.cut': ofLink,
  'link.healed': ofLink,
  'link.slowed': { ...ofLink, latencyMs: 'number' },
  'clock.skewed': { host: 'host', byMs: 'number' },

  'node.started': { node, address: 'text', master: node, sentinel: 'boolean' },
  'node.crashed': { node },
  'node.frozen': { node },
  'node.thawed': { node },
  'command.received': ofCommand,
  'command.replied': { ...ofCommand, db: 'number', reply: 'resp' },
  'key.written': { ...ofStoredKey, value: 'data', expiresAt: 'number' },
  'key.deleted': { ...ofStoredKey, slotLost: 'boolean' },
  'key.expired': ofStoredKey,
  'key.evicted': ofStoredKey,
  'memory.changed': { node, usedBytes: 'number', maxBytes: 'number', policy: 'text' },
  'key.migrated': { ...ofStoredKey, to: node },
  'keyspace.flushed': { node },
  'script.loaded': { node, sha: 'text', source: 'text' },
  'script.ran': {
    node,
    app,
    sha: 'text',
    keys: 'resp',
    args: 'resp',
    calls: 'data',
    callCount: 'number',
    reply: 'resp',
  },
  'channel.published': { node, channel: 'text', sharded: 'boolean', receivers: 'number' },

  'rdb.saved': { node, keys: 'number', reason: oneOf('command', 'save-point', 'flushall', 'sync') },
  'aof.configured': { node, fsync: oneOf('always', 'everysec', 'no', 'off') },
  'aof.synced': { node },
  'aof.truncated': { node, commands: 'number' },
  'disk.loaded': { node, file: oneOf('rdb', 'aof', 'none'), keys: 'number' },

  'replication.following': { node, master: node },
  'node.promoted': { node },
  'replication.id': { node, replid: 'text', replid2: 'text' },
  'sync.full': {
    node,
    replica: node,
    offset: 'number',
    reason: oneOf('first', 'replid', 'backlog', 'ahead'),
    requestedOffset: 'number',
  },
  'sync.partial': { node, replica: node, offset: 'number', bytes: 'number' },
  'sync.buffered': { node, replica: node, usedBytes: 'number', limitBytes: 'number' },
  'backlog.changed': { node, sizeBytes: 'number', firstOffset: 'number' },
  'replica.dropped': { node, replica: node, reason: oneOf('closed', 'timeout', 'output-buffer', 'killed', 'history') },
  'replication.link': { node, up: 'boolean' },
  'replication.advanced': { node, offset: 'number' },
  'replication.acked': { node, replica: node, offset: 'number' },

  'cluster.joined': { node, currentEpoch: 'number', members: 'data' },
  'slot.assigned': { node, slots: 'data', owner: node, via: oneOf('command', 'gossip', 'update', 'failover') },
  'slot.migrating': { node, slot: 'number', to: node },
  'slot.importing': { node, slot: 'number', from: node },
  'slot.stable': { node, slot: 'number' },
  'member.changed': { node, member: node, master: node, configEpoch: 'number' },
  'epoch.bumped': { node, configEpoch: 'number', reason: oneOf('import', 'collision', 'command', 'takeover') },
  'epoch.advanced': { node, currentEpoch: 'number' },
  'member.heard': { node, member: node, pongAt: 'number' },
  'member.met': { node, member: node },
  'member.forgotten': { node, member: node },
  'node.pfail': { node, by: node, silentMs: 'number' },
  'node.unanswered': { node, by: node, waitedMs: 'number', timeoutMs: 'number' },
  'node.reported': { node, by: node, reporter: node, stands: 'boolean' },
  'node.fail': { node, by: node, via: oneOf('quorum', 'message'), reporters: 'data' },
  'node.cleared': { node, by: node },
  'cluster.state': { node, ok: 'boolean' },
  'election.scheduled': { node, rank: 'number', delayMs: 'number' },
  'election.barred': { node },
  'election.started': { node, epoch: 'number' },
  'vote.granted': { node, candidate: node, epoch: 'number' },
  'vote.refused': {
    node,
    candidate: node,
    epoch: 'number',
    reason: oneOf('old-epoch', 'already-voted', 'not-a-replica', 'master-alive', 'too-soon', 'stale-claim'),
  },
  'election.won': { node, epoch: 'number', voters: 'data' },
  'failover.requested': { node, mode: oneOf('default', 'force', 'takeover') },
  'failover.paused': { node, replica: node },
  'failover.expired': { node },
  'replica.migrating': { node, to: node },
  'redirect.moved': { ...ofRedirect, to: node },
  'redirect.ask': { ...ofRedirect, to: node },
  'redirect.tryagain': ofRedirect,

  'sentinel.sdown': { node, by: node, silentMs: 'number' },
  'sentinel.odown': { node, by: node, agreeing: 'data', quorum: 'number', grounds: 'data' },
  'sentinel.odown-lapsed': { node, by: node },
  'sentinel.cleared': { node, by: node, reason: oneOf('reply', 'reset') },
  'sentinel.discovered': { node, member: node, via: oneOf('info', 'hello') },
  'sentinel.candidate': { node, epoch: 'number' },
  'sentinel.elected': { node, epoch: 'number', voters: 'data', needed: 'number' },
  'sentinel.selected': { node, replica: node, ranking: 'data' },
  'sentinel.instructed': {
    node,
    target: node,
    master: node,
    reason: oneOf('failover', 'claims-master', 'wrong-master'),
  },
  'sentinel.confirmed': { node, master: node, epoch: 'number' },
  'sentinel.switched': { node, master: node, epoch: 'number', via: oneOf('start', 'failover', 'hello') },
  'sentinel.aborted': { node, reason: oneOf('not-elected', 'no-good-slave', 'slave-timeout') },
  'sentinel.tilt': { node, on: 'boolean' },

  'connection.opened': ofConnection,
  'connection.closed': ofConnection,
  'slotmap.loaded': { app, ranges: 'data' },
  'master.changed': { app, node },
  'slotmap.changed': { app, slot: 'number', node },
  'request.started': {
    ...ofRequest,
    traffic: 'boolean',
    operation: oneOf(
      'command',
      'lock.acquire',
      'lock.renew',
      'lock.release',
      'lock.leave',
      'lock.query',
      'semaphore.acquire',
      'semaphore.release',
      'semaphore.query',
      'semaphore.configure',
      'latch.count-down',
      'latch.await',
      'latch.query',
      'latch.configure',
      'rate.acquire',
      'rate.release',
      'rate.query',
      'rate.configure',
      'subscribe',
      'unsubscribe',
      'topology',
    ),
    key: 'text',
    slot: 'number',
  },
  'request.routed': {
    ...ofRequest,
    ...ofConnection,
    route: oneOf('slot-map', 'guess', 'moved', 'ask', 'only-node', 'replica'),
  },
  'request.retrying': { ...ofRequest, error: 'text', delayMs: 'number' },
  'request.finished': { ...ofRequest, error: 'text' },
  'lock.acquired': { ...ofLock, holdCount: 'number', ttlMs: 'number', watchdog: 'boolean', token: 'number' },
  'lock.waiting': { ...ofLock, ttlMs: 'number', waitMs: 'number' },
  'lock.woken': { ...ofLock, reason: oneOf('message', 'ttl', 'subscribed', 'poll') },
  'lock.gave-up': { ...ofLock, reason: oneOf('busy', 'aborted', 'error') },
  'lock.renewed': { ...ofLock, ttlMs: 'number' },
  'lock.renewal-failed': { ...ofLock, error: 'text', willRetry: 'boolean' },
  'lock.lost': { ...ofLock, reason: oneOf('deadline', 'gone', 'shutdown') },
  'lock.released': { ...ofLock, holdCount: 'number' },

  'app.started': { app },
  'app.crashed': { app },
  'app.connect-failed': { app, error: 'text' },
  'app.frozen': { app },
  'app.thawed': { app },
  'hold.began': { ...ofHold, kind, token: 'number', permits: 'number', members: 'data' },
  'hold.left': ofHold,
  'hold.abandoned': ofHold,
  'hold.ended': { ...ofHold, end: oneOf('released', 'lost', 'failed', 'crashed') },
  'latch.set': { ...ofLatch, count: 'number' },
  'latch.counted-down': { ...ofLatch, count: 'number' },
  'latch.waiting': { ...ofLatch, count: 'number' },
  'latch.passed': ofLatch,
  'latch.gave-up': ofLatch,
  'limiter.waiting': ofLimiter,
  'limiter.granted': ofLimiter,
  'limiter.gave-up': ofLimiter,

  'store.created': { store: 'store', value: 'resp', fencing: 'boolean' },
  'store.read': { ...ofAccess, value: 'resp' },
  'store.written': { ...ofAccess, value: 'resp', previous: 'resp' },
  'store.refused': { ...ofAccess, highest: 'number' },

  'step.fired': { step: 'step', action: 'text' },
  'step.answered': {
    step: 'step',
    node,
    app,
    argv: 'resp',
    reply: 'resp',
    worker: 'number',
    as: 'text',
    connection: 'text',
  },
  'step.working': { ...ofWorker, durationMs: 'number' },
  'step.worked': ofWorker,
  'step.skipped': { ...ofWorker, condition: 'text' },
  'step.retrying': { ...ofWorker, retry: 'number' },
  'step.failed': { step: 'step', error: 'text' },
  'migration.started': { ...ofMigration, keys: 'number' },
  'migration.finished': ofMigration,
};

export function fieldOf(type: EventType, name: string): Field | undefined {
  const fields: Record<string, Field> = EVENT_FIELDS[type];
  return Object.hasOwn(fields, name) ? fields[name] : undefined;
}
