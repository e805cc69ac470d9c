import { FD_SETSIZE, LISTENER_FD } from './assumptions.ts';
import type { Connection } from './connection.ts';
import { IoThreads } from './io-threads.ts';
import type { Machine } from './machine.ts';
import { type Multiplexer, waitForEvents } from './multiplexer.ts';
import type { Outcome } from './run.ts';

/** The order of Redis 7.0's `aeProcessEvents` and `beforeSleep`, without timers, persistence or replication. */
export class Reactor {
  private readonly machine: Machine;
  private readonly multiplexer: Multiplexer;
  private readonly threads: IoThreads;
  // Redis adds to the head of both lists, so the last client in is the first served.
  private readonly pendingReads: Connection[] = [];
  private readonly pendingWrites: Connection[] = [];

  constructor(machine: Machine, multiplexer: Multiplexer) {
    this.machine = machine;
    this.multiplexer = multiplexer;
    this.threads = new IoThreads(machine);
  }

  serve(): Outcome {
    const machine = this.machine;
    const highestFd = LISTENER_FD + machine.workload.idle + machine.connections.length;
    if (this.multiplexer === 'select' && highestFd >= FD_SETSIZE) return 'refused';
    while (machine.hasWork) {
      machine.turn++;
      machine.phase = 'wait';
      for (const event of waitForEvents(machine, this.multiplexer)) {
        if (event === 'listener') this.onAcceptable();
        else {
          if (event.isReadable) this.onReadable(event.connection);
          if (event.isWritable) this.onWritable(event.connection);
        }
      }
      this.beforeSleep();
    }
    this.threads.catchUp();
    return 'served';
  }

  private onAcceptable(): void {
    const machine = this.machine;
    machine.phase = 'accept';
    for (let accepted = machine.accept(); accepted; accepted = machine.accept()) this.register('watch', accepted);
    machine.spend('backlog-empty', 0, { calls: 1 });
  }

  private onReadable(connection: Connection): void {
    const machine = this.machine;
    machine.phase = 'read';
    if (this.threads.isActive && machine.workload.threadsRead) {
      this.pendingReads.unshift(connection);
      machine.spend('postpone', 0, { clients: [connection.client] });
    } else {
      machine.read(connection);
      this.execute(connection);
    }
  }

  private onWritable(connection: Connection): void {
    this.machine.phase = 'write';
    this.machine.write(connection);
    if (connection.replyBytes > 0) return;
    connection.hasWriteHandler = false;
    this.register('unwatch-writable', connection);
  }

  private execute(connection: Connection): void {
    // A client with replies left over has a write handler, which will send the new ones too.
    if (connection.replyBytes === 0) this.pendingWrites.unshift(connection);
    this.machine.execute(connection);
  }

  private beforeSleep(): void {
    this.machine.phase = 'before-sleep';
    const readers = this.pendingReads.splice(0);
    if (readers.length > 0) this.threads.share('read', readers);
    for (const connection of readers) this.execute(connection);

    const writers = this.pendingWrites.splice(0);
    if (writers.length === 0) return;
    const isShared = this.threads.wakeFor(writers);
    if (isShared) this.threads.share('write', writers);
    for (const connection of writers) {
      if (!isShared) this.machine.write(connection);
      if (connection.replyBytes === 0) continue;
      connection.hasWriteHandler = true;
      this.register('watch-writable', connection);
    }
  }

  /** epoll's set is in the kernel, so a change is a call. select and poll are handed theirs at every wait. */
  private register(kind: 'watch' | 'watch-writable' | 'unwatch-writable', { client }: Connection): void {
    this.machine.spend(kind, 0, { calls: this.multiplexer === 'epoll' ? 1 : 0, clients: [client] });
  }
}
