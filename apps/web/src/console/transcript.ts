import type { Step } from '@slotscope/sim-core';
import { countUpTo, type EventOf, isArray, isError, type Reply, type TraceEvent } from '@slotscope/sim-core/view';

/** What a connection is in the middle of, in the words of redis-cli's prompt. */
export type Mode = '' | '(TX)' | '(subscribed mode)';

/** One firing of a command step. */
export interface Exchange {
  event: EventOf<'step.fired'>;
  host: string;
  /** Empty for a node's first connection, and for an app. */
  connection: string;
  mode: Mode;
  command: string;
  end?: EventOf<'step.answered' | 'step.failed' | 'app.crashed'>;
}

/** What a subscribed console is sent unasked. */
export interface Push {
  event: EventOf<'message.delivered'>;
  host: string;
  push: readonly Reply[];
}

export type Entry = Exchange | Push;

interface ConnectionState {
  mode: Mode;
  unanswered: number;
}

type Connections = ReadonlyMap<string, ConnectionState>;

const IDLE: ConnectionState = { mode: '', unanswered: 0 };
const SUBSCRIBER_COMMAND = /^([ps]?(un)?subscribe|reset|quit)\b/i;

/** All that a run's consoles print, in order. */
export class Transcript {
  readonly entries: Entry[] = [];
  /** The moments at which something is printed. */
  readonly changesMs: number[] = [];
  readonly addresses = new Map<string, string>();
  private readonly states = new Map<string, { at: number; connections: Connections }[]>();
  /** By step, oldest first. */
  private readonly unanswered = new Map<string, Set<Exchange>>();
  private readonly pushes = new Map<number, Omit<Push, 'event'>>();
  private readonly steps: Map<string, Step>;

  constructor(steps: readonly Step[], events: readonly TraceEvent[]) {
    this.steps = new Map(steps.map((step) => [step.id, step]));
    for (const event of events) this.read(event);
  }

  /** Where a command typed at that moment goes: a blocked or subscribed connection is passed over, for another. */
  connectionFor(node: string, timeMs: number, command: string): { connection: string; mode: Mode } {
    const states = this.states.get(node) ?? [];
    const connections: Connections = states[countUpTo(states, ({ at }) => at, timeMs) - 1]?.connections ?? new Map();
    const subscribed = [...connections].find(([, { mode }]) => mode === '(subscribed mode)');
    if (subscribed && SUBSCRIBER_COMMAND.test(command)) return { connection: subscribed[0], mode: subscribed[1].mode };
    for (let number = 1; ; number++) {
      const connection = number === 1 ? '' : `cli${number}`;
      const { mode, unanswered } = connections.get(connection) ?? IDLE;
      if (unanswered === 0 && mode !== '(subscribed mode)') return { connection, mode };
    }
  }

  private read(event: TraceEvent): void {
    switch (event.type) {
      case 'node.started':
        this.addresses.set(event.node, event.address);
        break;
      case 'node.crashed':
        for (const connection of this.connectionsOf(event.node).keys()) {
          this.update(event.node, connection, event.at, (state) => ({ ...state, mode: '' }));
        }
        break;
      case 'step.fired':
        this.begin(event);
        break;
      case 'step.answered':
      case 'step.failed': {
        const [oldest] = this.unanswered.get(event.step) ?? [];
        if (oldest) this.finish(oldest, event);
        break;
      }
      case 'app.crashed':
        for (const exchanges of this.unanswered.values()) {
          for (const exchange of exchanges) if (exchange.host === event.app) this.finish(exchange, event);
        }
        break;
      case 'message.sent':
        if (event.from === event.to && event.label.kind === 'push') {
          this.pushes.set(event.id, { host: event.to, push: event.label.push });
        }
        break;
      case 'message.delivered': {
        const push = this.pushes.get(event.message);
        if (push) this.print({ ...push, event });
        break;
      }
    }
  }

  private print(entry: Entry): void {
    this.entries.push(entry);
    this.changesMs.push(entry.event.at);
  }

  private begin(event: EventOf<'step.fired'>): void {
    const step = this.steps.get(event.step);
    if (step?.action !== 'command') return;
    const [host, connection, copies] = 'node' in step ? [step.node, step.connection, 1] : [step.app, '', step.workers];
    const { mode } = this.connectionsOf(host).get(connection) ?? IDLE;
    const unanswered = this.unanswered.get(step.id) ?? new Set();
    this.unanswered.set(step.id, unanswered);
    for (let copy = 0; copy < copies; copy++) {
      const exchange = { event, host, connection, mode, command: step.command };
      unanswered.add(exchange);
      this.print(exchange);
    }
    this.update(host, connection, event.at, (state) => ({ ...state, unanswered: state.unanswered + copies }));
  }

  private finish(exchange: Exchange, end: NonNullable<Exchange['end']>): void {
    exchange.end = end;
    this.unanswered.get(exchange.event.step)?.delete(exchange);
    this.changesMs.push(end.at);
    this.update(exchange.host, exchange.connection, end.at, ({ mode, unanswered }) => ({
      mode: end.type === 'step.answered' ? modeAfter(mode, end) : mode,
      unanswered: unanswered - 1,
    }));
  }

  private connectionsOf(host: string): Connections {
    return this.states.get(host)?.at(-1)?.connections ?? new Map();
  }

  private update(host: string, name: string, at: number, change: (state: ConnectionState) => ConnectionState): void {
    if (!this.addresses.has(host)) return;
    const connections = new Map(this.connectionsOf(host));
    connections.set(name, change(connections.get(name) ?? IDLE));
    const states = this.states.get(host) ?? [];
    states.push({ at, connections });
    this.states.set(host, states);
  }
}

function modeAfter(mode: Mode, { argv: [typed = '', ...channels], reply }: EventOf<'step.answered'>): Mode {
  const name = typed.toLowerCase();
  if (/^(exec|discard|reset|quit)$/.test(name)) return '';
  if (isError(reply)) return reply.error.startsWith('Connection ') ? '' : mode;
  if (name === 'multi') return '(TX)';
  if (!name.endsWith('subscribe') || !isArray(reply)) return mode;
  // The reply counts what is left after the first channel. The others are confirmed by pushes.
  const staysSubscribed = !name.includes('un') || (channels.length > 0 && Number(reply[2]) >= channels.length);
  return staysSubscribed ? '(subscribed mode)' : '';
}
