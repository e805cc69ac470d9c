import type { TraceEvent } from '../events/index.ts';
import { claimOf } from '../events/lock-kinds.ts';
import type { TaskView } from './world.ts';

type LockEvent = Extract<TraceEvent, { lock: string }>;

function waitingTask(event: LockEvent): TaskView {
  const { lock, owner, at } = event;
  const kind = 'kind' in event ? event.kind : undefined;
  return { lock, owner, kind, state: 'waiting', holdCount: 0, ttlMs: 0, expiresAt: at, renewal: 'lease' };
}

function leaseOf({ holdCount, ttlMs, at, watchdog }: LockEvent & { type: 'lock.acquired' }): Partial<TaskView> {
  return { holdCount, ttlMs, expiresAt: at + ttlMs, renewal: watchdog ? 'watchdog' : 'lease' };
}

export function applyLockEvent(tasks: Map<string, TaskView>, event: LockEvent): void {
  const claim = claimOf(event);
  if ('on' in event && event.on !== undefined) {
    applyMemberEvent(tasks, event, event.on);
    return;
  }
  // The other side of a read-write lock, taken from inside: the card goes on speaking for the outer hold.
  const outer = tasks.get(claim);
  if (outer?.working && event.type.startsWith('lock.') && ('kind' in event ? event.kind : undefined) !== outer.kind)
    return;
  const update = (change: Partial<TaskView>): void => {
    const task = tasks.get(claim);
    if (task) Object.assign(task, change);
  };
  switch (event.type) {
    case 'lock.waiting':
      tasks.set(claim, waitingTask(event));
      break;
    case 'lock.acquired':
      tasks.set(claim, { ...(outer?.working ? outer : waitingTask(event)), ...leaseOf(event), state: 'holding' });
      break;
    case 'lock.renewed':
      update({ ttlMs: event.ttlMs, expiresAt: event.at + event.ttlMs, renewal: 'watchdog' });
      break;
    case 'lock.renewal-failed':
      update({ renewal: event.willRetry ? 'failing' : 'stopped' });
      break;
    case 'hold.began':
      update({ working: true, token: event.token, permits: event.permits, members: event.members });
      if (event.kind === 'redlock') update({ state: 'holding' });
      break;
    case 'hold.left':
      update({ working: false });
      break;
    case 'hold.abandoned':
      update({ state: 'abandoned' });
      break;
    case 'lock.lost':
      update({ state: 'lost' });
      break;
    case 'lock.released':
      if (event.holdCount > 0) update({ holdCount: event.holdCount });
      else tasks.delete(claim);
      break;
    case 'lock.gave-up':
      tasks.delete(claim);
      break;
    case 'hold.ended':
      if (event.end === 'lost') update({ state: 'lost' });
      else tasks.delete(claim);
      break;
  }
}

/** One node's word on a RedLock changes which nodes the task has, and not whether it holds the whole. */
function applyMemberEvent(tasks: Map<string, TaskView>, event: LockEvent, node: string): void {
  const claim = claimOf(event);
  const isAsking = event.type === 'lock.waiting' || event.type === 'lock.acquired';
  const task = tasks.get(claim) ?? (isAsking ? waitingTask(event) : undefined);
  if (!task) return;
  tasks.set(claim, task);
  const others = (task.nodes ?? []).filter((other) => other !== node);
  if (event.type === 'lock.acquired') Object.assign(task, leaseOf(event), { nodes: [...others, node] });
  else if (event.type === 'lock.renewed') task.expiresAt = event.at + event.ttlMs;
  else if (event.type === 'lock.lost' || event.type === 'lock.released') task.nodes = others;
  else if (event.type === 'lock.waiting') task.wasRefused = true;
  // A grant that came after the task's end has been given back.
  if (task.state === 'waiting' && !task.wasRefused && task.nodes?.length === 0) tasks.delete(claim);
}
