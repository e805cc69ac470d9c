import type { Operation } from 'redisson-ts/core';
import type { SynchronizerEvent, TraceEvent } from '../events/index.ts';
import { applyLockEvent } from './apply-lock-event.ts';
import { assignSlots, slotTable } from './slot-table.ts';
import type { AppView } from './world.ts';

/** The client's own upkeep, which is no part of a run's story. */
export function isHousekeeping(operation: Operation): boolean {
  return operation === 'topology' || operation === 'unsubscribe';
}

export function newApp(name: string): AppView {
  return {
    name,
    status: 'up',
    slots: [],
    connections: [],
    tasks: new Map(),
    working: 0,
    waits: new Map(),
    grants: new Map(),
  };
}

export function applyAppEvent(app: AppView, event: TraceEvent): void {
  applyClientEvent(app, event);
  if ('lock' in event) {
    app.synchronized = undefined;
    applyLockEvent(app.tasks, event);
  }
  if (event.type === 'step.working') app.working++;
  if (event.type === 'step.worked') app.working--;
  if ('task' in event) applySynchronizerEvent(app, event);
}

function applyClientEvent(app: AppView, event: TraceEvent): void {
  switch (event.type) {
    case 'app.frozen':
    case 'app.thawed':
      app.status = event.type === 'app.frozen' ? 'frozen' : 'up';
      break;
    case 'app.connect-failed':
      app.cannotConnect = true;
      break;
    case 'master.changed':
      app.cannotConnect &&= false;
      app.master = event.node;
      break;
    case 'slotmap.loaded':
      app.cannotConnect &&= false;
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

function applySynchronizerEvent(app: AppView, event: SynchronizerEvent): void {
  app.synchronized = event;
  if (event.type.endsWith('.waiting')) app.waits.set(event.task, event);
  else app.waits.delete(event.task);
  if (event.type === 'limiter.granted') app.grants.set(event.limiter, (app.grants.get(event.limiter) ?? 0) + 1);
}
