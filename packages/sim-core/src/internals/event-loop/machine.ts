import { COSTS_NS, LISTENER_FD, SIZES_BYTES, timeFor } from './assumptions.ts';
import { Connection, replySize } from './connection.ts';
import type { Phase, Request, Span, SpanKind, Workload } from './run.ts';

type Details = Partial<Omit<Span, 'kind' | 'startNs' | 'endNs'>>;

const transferTime = (bytes: number): number =>
  bytes === 0 ? 0 : COSTS_NS.socketWork + timeFor(bytes, COSTS_NS.copyPerKilobyte);

/** The threads' clocks, the sockets, and what each operation costs. The modes differ only in how they use it. */
export class Machine {
  readonly workload: Workload;
  readonly requests: Request[];
  readonly connections: Connection[];
  /** Accepted, in the order of their descriptors. */
  readonly open: Connection[] = [];
  readonly spans: Span[] = [];
  turn = 0;
  phase: Phase = 'wait';
  private readonly clocksNs: number[] = [];

  constructor(workload: Workload) {
    this.workload = workload;
    const notYet = { readNs: Infinity, executedNs: Infinity, answeredNs: Infinity };
    this.requests = workload.arrivals.map((arrival, index) => ({ ...arrival, ...notYet, id: index + 1 }));
    this.connections = workload.connectsNs.map((connectsNs, client) => {
      const requests = this.requests.filter((request) => request.client === client);
      return new Connection(client, LISTENER_FD + 1 + workload.idle + client, connectsNs, requests);
    });
  }

  get nowNs(): number {
    return this.clockOf(0);
  }

  /** When the listening socket next has a connection to accept. */
  get acceptableNs(): number {
    return this.connections[this.open.length]?.connectsNs ?? Infinity;
  }

  get lastArrivalNs(): number {
    return Math.max(this.workload.connectsNs.at(-1) ?? 0, this.requests.at(-1)?.arrivesNs ?? 0);
  }

  get hasWork(): boolean {
    const isBusy = ({ unread, replyBuffer }: Connection): boolean => unread.length + replyBuffer.length > 0;
    return this.acceptableNs < Infinity || this.open.some(isBusy);
  }

  clockOf(thread: number): number {
    return this.clocksNs[thread] ?? 0;
  }

  /** The only way that time passes. Each system call in `details` adds its cost. */
  spend(kind: SpanKind, workNs: number, details: Details = {}): number {
    const { thread = 0, calls = 0 } = details;
    const startNs = this.clockOf(thread);
    const endNs = startNs + workNs + calls * COSTS_NS.systemCall;
    const { turn, phase } = this;
    this.spans.push({ kind, thread, startNs, endNs, turn, phase, clients: [], calls, scanned: 0, ...details });
    this.clocksNs[thread] = endNs;
    return endNs;
  }

  sleepUntil(timeNs: number, clients: number[] = []): void {
    if (timeNs <= this.nowNs) return;
    this.spend('sleep', timeNs - this.nowNs, { clients });
    this.spend('wake', COSTS_NS.wakeUp, { clients });
  }

  /** Calls that return EAGAIN. Those in a row make one span, as there can be millions. */
  miss(calls: number): void {
    if (calls === 0) return;
    const last = this.spans.at(-1);
    if (last?.kind !== 'miss') return void this.spend('miss', 0, { calls, scanned: calls, phase: 'read' });
    last.calls += calls;
    last.scanned += calls;
    last.endNs += calls * COSTS_NS.systemCall;
    this.clocksNs[0] = last.endNs;
  }

  accept(details?: Details): Connection | undefined {
    const connection = this.connections[this.open.length];
    if (!connection || connection.connectsNs > this.nowNs) return undefined;
    const clients = [connection.client];
    connection.acceptedNs = this.spend('accept', COSTS_NS.socketWork, { calls: 1, clients, ...details });
    this.open.push(connection);
    return connection;
  }

  /** Copies all that has arrived from the kernel to the query buffer. */
  read({ client, unread, queryBuffer }: Connection, details: Details = {}): void {
    const startNs = this.clockOf(details.thread ?? 0);
    const arrived = unread.splice(0, unread.findLastIndex(({ arrivesNs }) => arrivesNs <= startNs) + 1);
    const bytes = arrived.length * SIZES_BYTES.request;
    const endNs = this.spend('read', transferTime(bytes), { calls: 1, clients: [client], bytes, ...details });
    for (const request of arrived) request.readNs = endNs;
    queryBuffer.push(...arrived);
  }

  execute({ client, queryBuffer, replyBuffer }: Connection): void {
    for (const request of queryBuffer.splice(0)) {
      const workNs = request.kind === 'slow' ? COSTS_NS.slowCommand : COSTS_NS.command;
      request.executedNs = this.spend('execute', workNs, { clients: [client], request });
      replyBuffer.push({ request, bytesLeft: replySize(request) });
    }
  }

  /** Copies as much of the reply buffer as the kernel has room for. */
  write(connection: Connection, details: Details = {}): void {
    const { client, replyBytes } = connection;
    const room = SIZES_BYTES.sendBuffer - connection.sendBytesAt(this.clockOf(details.thread ?? 0));
    const bytes = Math.min(room, replyBytes);
    const written = { calls: 1, clients: [client], bytes, bytesLeft: replyBytes - bytes };
    connection.send(bytes, this.spend('write', transferTime(bytes), { ...written, ...details }));
  }
}
