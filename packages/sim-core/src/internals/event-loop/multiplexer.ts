import { COSTS_NS, LISTENER_FD } from './assumptions.ts';
import type { Connection } from './connection.ts';
import type { Machine } from './machine.ts';

export type Multiplexer = 'select' | 'poll' | 'epoll';

export type Fired = 'listener' | { connection: Connection; isReadable: boolean; isWritable: boolean };

/** One call of select, poll or epoll_wait. If nothing is ready it sleeps, and looks again when it is woken. */
export function waitForEvents(machine: Machine, multiplexer: Multiplexer): Fired[] {
  const fired = scan(machine, multiplexer, 1);
  if (fired.length > 0) return fired;
  machine.sleepUntil(Math.min(machine.acceptableNs, ...machine.open.map(({ readyNs }) => readyNs)));
  return scan(machine, multiplexer, 0);
}

function scan(machine: Machine, multiplexer: Multiplexer, calls: number): Fired[] {
  const watched = 1 + machine.workload.idle + machine.open.length;
  // select goes through every number up to the highest descriptor. epoll keeps a list of the ready ones.
  const walked = { select: LISTENER_FD + watched, poll: watched, epoll: 0 }[multiplexer];
  const seenNs = machine.nowNs + calls * COSTS_NS.systemCall + walked * COSTS_NS.scanPerDescriptor;
  const readyNs = (socket: Connection | 'listener'): number =>
    socket === 'listener' ? machine.acceptableNs : socket.readyNs;
  const ready = ['listener' as const, ...machine.open].filter((socket) => readyNs(socket) <= seenNs);
  if (multiplexer === 'epoll') ready.sort((a, b) => readyNs(a) - readyNs(b));

  const scanned = multiplexer === 'epoll' ? ready.length : walked;
  const clients = ready.flatMap((socket) => (socket === 'listener' ? [] : [socket.client]));
  const isListenerReady = ready.includes('listener');
  machine.spend('scan', scanned * COSTS_NS.scanPerDescriptor, { calls, scanned, clients, isListenerReady });
  return ready.map((socket) =>
    socket === 'listener'
      ? socket
      : {
          connection: socket,
          isReadable: socket.readableNs <= seenNs,
          isWritable: socket.hasWriteHandler && socket.writableNs <= seenNs,
        },
  );
}
