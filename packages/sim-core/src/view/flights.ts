import type { Operation } from 'redisson-ts/core';
import type { EventId, EventOf, MessageLabel, TraceEvent } from '../events/index.ts';
import { type Argv, isError, isStatus, type Reply } from '../resp/reply.ts';
import { isHousekeeping } from './apply-app-event.ts';

export const TRAFFIC_KINDS = ['commands', 'redirects', 'replication', 'gossip', 'pubsub'] as const;
export type Traffic = (typeof TRAFFIC_KINDS)[number];

export type Redirect = EventOf<'redirect.moved' | 'redirect.ask' | 'redirect.tryagain'>;

/** One message from its sending to its arrival. */
export interface Flight {
  /** Its `message.sent` event. */
  id: EventId;
  from: string;
  to: string;
  label: MessageLabel;
  sentAt: number;
  /** Null if it never arrived. */
  deliveredAt: number | null;
  /** Sent into a cut link. */
  stalled: boolean;
  traffic: Traffic;
  /** Whether it is part of the story, as against the upkeep around it. */
  inFocus: boolean;
  /** The request that it makes or answers, if an app's client sent it. */
  request?: EventOf<'request.started'>;
  /** The command that it is about, leaving aside the ASKING and WAIT around it. */
  command?: Argv;
  /** That command's reply, if this message brings it. */
  reply?: Reply;
  redirect?: Redirect;
}

const WRAPPING_COMMANDS = ['ASKING', 'WAIT', 'SELECT', 'MULTI'];
/** What a tool asks between the commands that change something. */
const LOOKING_AROUND = /^CLUSTER (NODES|SLOTS|MYID|GETKEYSINSLOT|COUNTKEYSINSLOT)$/i;
const SENTINEL_HELLO = '__sentinel__:hello';
const PUBSUB_OPERATIONS: readonly (Operation | undefined)[] = ['subscribe', 'unsubscribe'];

function mainIndex(commands: readonly Argv[]): number {
  return Math.max(
    0,
    commands.findIndex(([name = '']) => !WRAPPING_COMMANDS.includes(name.toUpperCase())),
  );
}

/** Every message of a run, in the order sent. */
export function readFlights(events: readonly TraceEvent[]): Flight[] {
  const reader = new FlightReader();
  for (const event of events) reader.read(event);
  return [...reader.flights.values()];
}

/** Gathers the messages as a run's events go by. */
export class FlightReader {
  readonly flights = new Map<EventId, Flight>();
  private readonly requests = new Map<string, EventOf<'request.started'>>();
  private readonly cuts = new Set<string>();
  /** By the message that brought the commands: how many of them have been answered. */
  private readonly answered = new Map<EventId, number>();
  /** By node: the redirect that it has decided on and not yet sent. */
  private readonly redirects = new Map<string, Redirect>();
  /** The requests of `traffic` steps that a node has just redirected: their next try is part of the story. */
  private readonly turnedAway = new Set<EventOf<'request.started'>>();
  /** The wakes of waiters that poll. Their tries are upkeep, and too many to follow. */
  private readonly polls = new Set<EventId | null>();

  read(event: TraceEvent): void {
    switch (event.type) {
      case 'request.started':
        this.requests.set(`${event.app} ${event.request}`, event);
        break;
      case 'lock.woken':
        if (event.reason === 'poll') this.polls.add(event.id);
        break;
      case 'link.cut':
        this.cuts.add(`${event.from} ${event.to}`);
        break;
      case 'link.healed':
        this.cuts.delete(`${event.from} ${event.to}`);
        break;
      case 'redirect.moved':
      case 'redirect.ask':
      case 'redirect.tryagain':
        this.redirects.set(event.node, event);
        break;
      case 'message.sent': {
        const { id, from, to, label, at } = event;
        const stalled = this.cuts.has(`${from} ${to}`);
        this.flights.set(id, { id, from, to, label, sentAt: at, deliveredAt: null, stalled, ...this.classify(event) });
        break;
      }
      case 'message.delivered': {
        const flight = this.flights.get(event.message);
        if (flight) flight.deliveredAt = event.at;
        break;
      }
    }
  }

  private classify({ from, label }: EventOf<'message.sent'>): Pick<Flight, 'traffic' | 'inFocus'> & Partial<Flight> {
    switch (label.kind) {
      case 'commands': {
        const request = this.requests.get(`${from} ${label.request}`);
        const command = label.commands[mainIndex(label.commands)] ?? [];
        if (label.handshake) return { traffic: 'replication', inFocus: command[0] === 'PSYNC', command };
        if (label.upkeep) return { traffic: 'gossip', inFocus: false, command };
        return {
          traffic: PUBSUB_OPERATIONS.includes(request?.operation) ? 'pubsub' : 'commands',
          inFocus: request ? this.isOfInterest(request) : !LOOKING_AROUND.test(command.slice(0, 2).join(' ')),
          request,
          command,
        };
      }
      case 'replies':
        return this.classifyReplies(from, label);
      case 'push':
        return label.push.includes(SENTINEL_HELLO)
          ? { traffic: 'gossip', inFocus: false }
          : { traffic: 'pubsub', inFocus: true };
      case 'bus':
        if (label.type.startsWith('PUBLISH')) return { traffic: 'pubsub', inFocus: false };
        return { traffic: 'gossip', inFocus: label.type !== 'PING' && label.type !== 'PONG' };
      default:
        return { traffic: 'replication', inFocus: label.kind === 'snapshot' };
    }
  }

  private isOfInterest(request: EventOf<'request.started'>): boolean {
    if (this.polls.has(request.cause)) return false;
    return request.traffic ? this.turnedAway.delete(request) : !isHousekeeping(request.operation);
  }

  private classifyReplies(
    node: string,
    { replies, replyTo }: Extract<MessageLabel, { kind: 'replies' }>,
  ): Pick<Flight, 'traffic' | 'inFocus'> & Partial<Flight> {
    const asked = this.flights.get(replyTo);
    if (asked?.label.kind !== 'commands') return { traffic: 'commands', inFocus: false };
    const before = this.answered.get(replyTo) ?? 0;
    this.answered.set(replyTo, before + replies.length);
    const reply = replies[mainIndex(asked.label.commands) - before];
    const redirect = isError(reply) ? this.redirects.get(node) : undefined;
    this.redirects.delete(node);
    if (asked.request?.traffic && isError(reply)) {
      asked.inFocus = true;
      if (redirect) this.turnedAway.add(asked.request);
    }
    return {
      traffic: redirect ? 'redirects' : asked.traffic,
      inFocus: asked.inFocus && reply !== undefined && !(isStatus(reply) && reply.status === 'QUEUED'),
      request: asked.request,
      command: asked.command,
      reply,
      redirect,
    };
  }
}
