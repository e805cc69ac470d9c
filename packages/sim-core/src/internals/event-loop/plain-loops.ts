import { COSTS_NS } from './assumptions.ts';
import type { Connection } from './connection.ts';
import type { Machine } from './machine.ts';
import type { Outcome } from './run.ts';

/** One thread serves one connection until its client hangs up, and only then accepts the next. */
export function serveBlocking(machine: Machine): Outcome {
  if (machine.workload.idle > 0) {
    machine.spend('stuck', machine.lastArrivalNs + COSTS_NS.arrivalGap, { calls: 1, phase: 'read', turn: 1 });
    return 'stuck';
  }
  for (const connection of machine.connections) {
    machine.turn++;
    machine.phase = 'accept';
    machine.sleepUntil(connection.connectsNs);
    machine.accept();
    while (connection.unread.length > 0) answerBlocking(machine, connection);
    machine.spend('hang-up', 0, { clients: [connection.client], phase: 'read' });
  }
  return 'served';
}

function answerBlocking(machine: Machine, connection: Connection): void {
  machine.phase = 'read';
  machine.sleepUntil(connection.readableNs, [connection.client]);
  machine.read(connection);
  machine.phase = 'execute';
  machine.execute(connection);
  machine.phase = 'write';
  machine.write(connection);
  while (connection.replyBytes > 0) {
    machine.sleepUntil(connection.writableNs, [connection.client]);
    // Still inside the same call.
    machine.write(connection, { calls: 0 });
  }
}

/** One thread tries every socket in turn, and never sleeps. */
export function serveNonBlocking(machine: Machine): Outcome {
  while (machine.hasWork) {
    machine.turn++;
    if (!machine.accept({ scanned: 1, phase: 'accept' })) machine.miss(1);
    machine.miss(machine.workload.idle);
    for (const connection of machine.open) {
      if (connection.readableNs > machine.nowNs) machine.miss(1);
      else machine.read(connection, { scanned: 1, phase: 'read' });
      machine.phase = 'execute';
      machine.execute(connection);
      if (connection.replyBytes > 0) machine.write(connection, { phase: 'write' });
    }
  }
  return 'served';
}
