import type { Command, Connect, Connection, ConnectionListener, RawReply } from '../../src/core.ts';
import { ACQUIRE, FORCE_RELEASE, RELEASE, RENEW } from '../../src/objects/lock/scripts.ts';
import type { FakeClock } from './fake-clock.ts';

export const [A, B, C, B1] = ['a:1', 'b:1', 'c:1', 'b1:1'];

/** The node never answers. */
export const SILENCE = Symbol('silence');
/** The node drops the connection in place of answering. */
export const RESET = Symbol('reset');

export const after = (delayMs: number, answer: unknown) => ({ delayMs, answer });
export const error = (text: string) => ({ error: text });
export const replicas = (count: number) => Array.from({ length: count }, (_, n) => `slave${n}:state=online`).join('\n');

/** A CLUSTER SLOTS reply in which `middle` owns the second third of the slots. */
export const slots = (middle = B) => [
  [0, 5460, ['a', 1]],
  [5461, 10922, [middle.split(':')[0], 1], ['b1', 1]],
  [10923, 16383, ['c', 1]],
];

const SCRIPTS = { acquire: ACQUIRE, renew: RENEW, release: RELEASE, force: FORCE_RELEASE };

/** A lock's script goes by its own name, and any other command by Redis's. */
function kindOf([name, script]: Command): string {
  const known = Object.entries(SCRIPTS).find(([, { sha, source }]) => script === sha || script === source);
  return known?.[0] ?? String(name);
}

function encode(answer: unknown): RawReply {
  if (typeof answer === 'string') return new TextEncoder().encode(answer);
  return Array.isArray(answer) ? answer.map(encode) : (answer as RawReply);
}

interface Sent {
  kind: string;
  command: Command;
  address: string;
  atMs: number;
  request: number | undefined;
  socket: FakeSocket;
}

class FakeSocket implements Connection {
  readonly #pending: { resolve(reply: RawReply): void; reject(cause: Error): void; reply?: RawReply }[] = [];

  constructor(
    readonly nodes: FakeNodes,
    readonly address: string,
    readonly listener: ConnectionListener,
  ) {}

  send(commands: readonly Command[], request?: number): Promise<RawReply>[] {
    return commands.map((command) => {
      const sent = { kind: kindOf(command), command, address: this.address, request, socket: this };
      const scripted = this.nodes.receive({ ...sent, atMs: this.nodes.clock.monotonicMs() });
      const { delayMs, answer } = scripted?.delayMs ? scripted : after(0, scripted);
      return new Promise((resolve, reject) => {
        const slot = { resolve, reject, reply: undefined };
        this.#pending.push(slot);
        const deliver = (): void => {
          if (answer === RESET) this.reset();
          else if (answer !== SILENCE) slot.reply = encode(answer);
          while (this.#pending[0]?.reply !== undefined) this.#pending[0].resolve(this.#pending.shift().reply);
        };
        if (delayMs > 0) this.nodes.clock.setTimer(delayMs, deliver);
        else queueMicrotask(deliver);
      });
    });
  }

  close(): void {
    this.nodes.sockets.delete(this);
    for (const { reject } of this.#pending.splice(0)) reject(new Error('closed'));
  }

  reset(): void {
    this.close();
    this.listener.onClose(new Error('reset'));
  }
}

/** Nodes that hold no data. They give the answers that a test lines up, and otherwise those of a healthy, idle server. */
export class FakeNodes {
  readonly sockets = new Set<FakeSocket>();
  readonly log: Sent[] = [];
  /** Addresses that refuse connections, or never answer them. */
  readonly unreachable = new Map<string, typeof RESET | typeof SILENCE>();
  /** By kind: an answer, or a function from what was sent to one. */
  readonly usually: Record<string, unknown> = {
    acquire: null,
    renew: 1,
    release: 1,
    force: 1,
    CLUSTER: slots(),
    INFO: replicas(0),
    WAIT: 1,
  };
  readonly #next = new Map<string, unknown[]>();

  constructor(readonly clock: FakeClock) {}

  readonly connect: Connect = async (address, listener) => {
    if (this.unreachable.get(address) === RESET) throw new Error('refused');
    if (this.unreachable.has(address)) await new Promise(() => {});
    const socket = new FakeSocket(this, address, listener);
    this.sockets.add(socket);
    return socket;
  };

  /** The answers to the next commands of this kind. */
  answer(kind: string, ...answers: unknown[]): void {
    this.#next.set(kind, answers);
  }

  receive(sent: Sent): unknown {
    this.log.push(sent);
    const next = this.#next.get(sent.kind);
    if (next?.length) return next.shift();
    const usual = sent.kind in this.usually ? this.usually[sent.kind] : 'OK';
    return typeof usual === 'function' ? usual(sent) : usual;
  }

  sent(kind: string): Sent[] {
    return this.log.filter((sent) => sent.kind === kind);
  }

  /** The hold count that each acquire or release stated. */
  counts(kind: 'acquire' | 'release'): unknown[] {
    return this.sent(kind).map(({ command }) => command[kind === 'acquire' ? 6 : 5]);
  }

  /** Delivers an unlock message to the latest subscription. */
  publish(): void {
    const { socket, command } = this.log.findLast(({ kind }) => /^S?SUBSCRIBE$/.test(kind));
    socket.listener.onMessage(command[1], encode('0'));
  }

  crash(address: string): void {
    this.unreachable.set(address, RESET);
    for (const socket of this.sockets) if (socket.address === address) socket.reset();
  }
}
