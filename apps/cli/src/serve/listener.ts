import { once } from 'node:events';
import { createServer, Socket, type SocketConstructorOpts } from 'node:net';
import type { LiveNode } from '@slotscope/sim-core/live';
import { complain } from '../complaints.ts';
import { listenFailure } from '../listening.ts';
import { ClientWire } from './client-wire.ts';

const readBuffer = Buffer.allocUnsafe(64 * 1024);

/**
 * A stream allocates a buffer for every read, which costs about as much as running a command. `onread` does not,
 * but Node takes it only when a socket is made, so an accepted socket's handle moves to a new one.
 */
function readDirectly(accepted: Socket, onBytes: (bytes: string) => void): Socket {
  const callback = (length: number): boolean => {
    onBytes(readBuffer.toString('latin1', 0, length));
    return true;
  };
  const handle: unknown = Reflect.get(accepted, '_handle');
  return new Socket({ handle, allowHalfOpen: true, onread: { buffer: readBuffer, callback } } as SocketConstructorOpts);
}

/** A node's real port, for as long as its process lives. */
export class Listener {
  private readonly server = createServer({ noDelay: true, pauseOnConnect: true }, (socket) => this.accept(socket));
  private readonly wires = new Set<ClientWire>();

  /** `catchUp` brings the node's time up to the present. */
  constructor(
    private readonly node: LiveNode,
    private readonly catchUp: () => void,
  ) {}

  /** Resolves to the reason, if it cannot listen. */
  async open(): Promise<string | undefined> {
    const { name, ip, port } = this.node;
    const explain = (error: unknown): string => `${name} cannot listen on ${ip}:${port}: ${listenFailure(error)}.`;
    try {
      await once(this.server.listen(port, ip), 'listening');
    } catch (error) {
      return explain(error);
    }
    this.server.on('error', (error) => complain(explain(error)));
    return undefined;
  }

  close(): void {
    this.server.close();
    for (const wire of this.wires) wire.reset();
    this.wires.clear();
  }

  private accept(accepted: Socket): void {
    const socket = readDirectly(accepted, (bytes) => {
      this.catchUp();
      connection.receive(bytes);
    });
    const wire = new ClientWire(socket, this.node.name);
    this.wires.add(wire);
    const connection = this.node.accept(wire);
    const end = (): void => {
      if (!this.wires.has(wire)) return;
      this.catchUp();
      connection.receiveEnd();
    };
    socket.on('end', end);
    // A reset by the client, which `close` follows.
    socket.on('error', () => {});
    socket.on('close', () => {
      end();
      this.wires.delete(wire);
    });
  }
}
