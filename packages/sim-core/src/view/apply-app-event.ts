import type { Operation } from 'redisson-ts/core';
import type { TraceEvent } from '../events/index.ts';
import { assignSlots, slotTable } from './slot-table.ts';
import type { AppView, TaskView } from './world.ts';

/** The client's own upkeep, which is no part of a run's story. */
export function isHousekeeping(operation: Operation): boolean {
  return operation === 'topology' || operation === 'unsubscribe';
}

export function newApp(name: string): AppView {
  return { name, status: 'up', slots: [], connections: [], tasks: new Map() };
}

export function applyAppEvent(app: AppView, event: TraceEvent): void {
  applyClientEvent(app, event);
  applyLockEvent(app.tasks, event);
}

function applyClientEvent(app: AppView, event: TraceEvent): void {
  switch (event.type) {
    case 'app.frozen':
    case 'app.thawed':
      app.status = event.type === 'app.frozen' ? 'frozen' : 'up';
      break;
    case 'master.changed':
      app.master = event.node;
      break;
    case 'slotmap.loaded':
      app.slots = slotTable(event.ranges);
      break;
    case 'slotmap.changed':
      app.slots = assignSlots(app.slots, [event.slot, event.slot], event.node);
      break;
    case 'connection.opened':
      app.connections.push({ node: event.node, use: event.use });
      break;
    case 'connection.closed': {
      const closed = app.connections.find(({ node, use }) => node === event.node && use === event.use);
      app.connections = app.connections.filter((connection) => connection !== closed);
      break;
    }
    case 'request.started': {
      const { request, operation, key, slot } = event;
      if (!isHousekeeping(operation) && !event.traffic)
        app.request = { request, operation, key, slot, finished: false };
      break;
    }
    case 'request.routed':
      if (app.request?.request !== event.request) break;
      app.request.attempt = { node: event.node, route: event.route, use: event.use };
      break;
    case 'request.finished':
      if (app.request?.request === event.request) app.request.finished = true;
      break;
  }
}

function applyLockEvent(tasks: Map<string, TaskView>, event: TraceEvent): void {
  if (!('owner' in event && 'lock' in event)) return;
  const { lock, owner, at } = event;
  const update = (change: Partial<TaskView>): void => {
    const task = tasks.get(owner);
    if (task) Object.assign(task, change);
  };
  switch (event.type) {
    case 'lock.waiting':
      tasks.set(owner, { lock, state: 'waiting', holdCount: 0, ttlMs: 0, expiresAt: at, renewal: 'lease' });
      break;
    case 'lock.acquired': {
      const { holdCount, ttlMs } = event;
      const renewal = event.watchdog ? 'watchdog' : 'lease';
      tasks.set(owner, { lock, state: 'holding', holdCount, ttlMs, expiresAt: at + ttlMs, renewal });
      break;
    }
    case 'lock.renewed':
      update({ ttlMs: event.ttlMs, expiresAt: at + event.ttlMs, renewal: 'watchdog' });
      break;
    case 'lock.renewal-failed':
      update({ renewal: event.willRetry ? 'failing' : 'stopped' });
      break;
    case 'hold.began':
    case 'hold.left':
      update({ working: event.type === 'hold.began' });
      break;
    case 'hold.abandoned':
      update({ state: 'abandoned' });
      break;
    case 'lock.lost':
      update({ state: 'lost' });
      break;
    case 'lock.released':
      if (event.holdCount > 0) update({ holdCount: event.holdCount });
      else tasks.delete(owner);
      break;
    case 'lock.gave-up':
      tasks.delete(owner);
      break;
    case 'hold.ended':
      if (event.end === 'failed') tasks.delete(owner);
      break;
  }
}
