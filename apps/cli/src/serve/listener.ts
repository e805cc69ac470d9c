import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { getSystemErrorMap } from 'node:util';
import type { LiveNode } from '@slotscope/sim-core/live';
import { ClientWire } from './client-wire.ts';
import { complain } from './complaints.ts';

/** A node's real port, for as long as its process lives. */
export class Listener {
  private readonly server = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => this.accept(socket));
  private readonly wires = new Set<ClientWire>();

  /** `catchUp` brings the node's time up to the present. */
  constructor(
    private readonly node: LiveNode,
    private readonly catchUp: () => void,
  ) {}

  /** Resolves to the reason, if it cannot listen. */
  async open(): Promise<string | undefined> {
    const { name, ip, port } = this.node;
    const explain = ({ code, errno, message }: NodeJS.ErrnoException): string => {
      const [, reason = message] = getSystemErrorMap().get(errno ?? 0) ?? [];
      return `${name} cannot listen on ${ip}:${port}: ${code === 'EADDRINUSE' ? 'the port is in use' : reason}.`;
    };
    try {
      await once(this.server.listen(port, ip), 'listening');
    } catch (error) {
      return explain(error as NodeJS.ErrnoException);
    }
    this.server.on('error', (error) => complain(explain(error)));
    return undefined;
  }

  close(): void {
    this.server.close();
    for (const wire of this.wires) wire.reset();
    this.wires.clear();
  }

  private accept(socket: Socket): void {
    const wire = new ClientWire(socket, this.node.name);
    this.wires.add(wire);
    const connection = this.node.accept(wire);
    const end = (): void => {
      if (!this.wires.has(wire)) return;
      this.catchUp();
      connection.receiveEnd();
    };
    socket.on('data', (chunk) => {
      this.catchUp();
      connection.receive(chunk.toString('latin1'));
    });
    socket.on('end', end);
    // A reset by the client, which `close` follows.
    socket.on('error', () => {});
    socket.on('close', () => {
      end();
      this.wires.delete(wire);
    });
  }
}
