import type { EventOf, TraceEvent } from '../../events/index.ts';
import { isError } from '../../resp/reply.ts';
import { cite, type Grounds } from './ground.ts';
import type { TraceIndex } from './trace-index.ts';

const PLUMBING =
  /^(message|connection|member|script)\.|^request\.(started|routed)|^replication\.(acked|advanced|id)|^epoch\.advanced|^hold\.began/;

/** Their names say less than what they did, and than who sent them. */
const VAGUE_COMMANDS = ['EXEC', 'CLUSTER'];

/** An error, or a WAIT that counted no replica. A client mends NOSCRIPT at once, so that one is no news. */
function isRefusal({ command, reply }: EventOf<'command.replied'>): boolean {
  return isError(reply) ? !reply.error.startsWith('NOSCRIPT') : command === 'WAIT' && reply === 0;
}

/** The redirect that this reply carries. */
export function redirectIn(index: TraceIndex, { node, id, reply }: EventOf<'command.replied'>): TraceEvent | undefined {
  return isError(reply) && /^(MOVED|ASK|TRYAGAIN) /.test(reply.error)
    ? index.latest(`redirect ${node}`, id)
    : undefined;
}

/** The nearest recorded cause that a reader would care about. */
export function nearestCause(index: TraceIndex, event: TraceEvent): Grounds {
  // Behind an answer lies its question, and what matters is who asked, not that the node read it.
  let isAnswer = false;
  for (let link = index.causeOf(event); link; link = index.causeOf(link)) {
    if (link.type === 'command.replied') {
      if (isRefusal(link)) return cite(redirectIn(index, link) ?? link);
      isAnswer = true;
    } else if (link.type === 'message.sent') isAnswer ||= link.label.kind === 'replies';
    else if (link.type === 'command.received' && (isAnswer || VAGUE_COMMANDS.includes(link.command))) continue;
    else if (link.type === 'request.started' && link.operation === 'lock.renew') return cite(link);
    else if (!PLUMBING.test(link.type)) return cite(link);
  }
  return [];
}

/** The message whose arrival this event is the direct effect of. */
export function carrierOf(index: TraceIndex, event: TraceEvent): EventOf<'message.sent'> | undefined {
  const arrival = index.causeOf(event);
  const message = arrival?.type === 'message.delivered' ? index.events[arrival.message] : undefined;
  return message?.type === 'message.sent' ? message : undefined;
}
