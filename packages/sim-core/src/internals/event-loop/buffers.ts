import { replySize } from './connection.ts';
import type { Request, Span, SpanKind } from './run.ts';
import type { Run } from './simulate.ts';

/** The first few requests in a buffer, and how many it holds. */
export interface Queue {
  first: Pick<Request, 'id' | 'kind'>[];
  count: number;
}

export interface SocketPicture {
  client: number;
  fd: number;
  state: 'absent' | 'backlog' | 'open' | 'closed';
  received: Queue;
  query: Queue;
  replies: Queue;
  replyBytes: number;
  sendBytes: number;
  hasWriteHandler: boolean;
}

const SHOWN = 2;

/** Every buffer as `step` left it or, with none, once the run is over and the network has caught up. */
export function socketsAfter(run: Run, step: Span | undefined): SocketPicture[] {
  const nowNs = step?.endNs ?? Number.MAX_SAFE_INTEGER;
  const past = step ? run.spans.slice(0, run.spans.indexOf(step) + 1) : run.spans;
  return run.connections.map((connection) => {
    const { client, fd, connectsNs, acceptedNs } = connection;
    const requests = run.requests.filter((request) => request.client === client);
    const spans = past.filter(({ clients }) => clients[0] === client);
    const last = (kind: SpanKind): number => spans.findLastIndex((span) => span.kind === kind);
    const queue = (from: keyof Request & `${string}Ns`, to: keyof Request & `${string}Ns`): Queue => {
      const held = requests.filter((request) => request[from] <= nowNs && nowNs < request[to]);
      return { first: held.slice(0, SHOWN).map(({ id, kind }) => ({ id, kind })), count: held.length };
    };
    const made = requests.reduce((sum, request) => sum + (request.executedNs <= nowNs ? replySize(request) : 0), 0);
    const written = spans.reduce((sum, { kind, bytes = 0 }) => sum + (kind === 'write' ? bytes : 0), 0);
    const waiting = connectsNs <= nowNs ? 'backlog' : 'absent';
    return {
      client,
      fd,
      state: last('hang-up') >= 0 ? 'closed' : acceptedNs <= nowNs ? 'open' : waiting,
      received: queue('arrivesNs', 'readNs'),
      query: queue('readNs', 'executedNs'),
      replies: queue('executedNs', 'answeredNs'),
      replyBytes: made - written,
      sendBytes: connection.sendBytesAt(nowNs),
      hasWriteHandler: last('watch-writable') > last('unwatch-writable'),
    };
  });
}
