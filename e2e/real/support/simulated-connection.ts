import { WireConnection } from '../../../packages/sim-core/src/live/wire-connection.ts';
import type { Argv } from '../../../packages/sim-core/src/resp/reply.ts';
import type { Server } from '../../../packages/sim-core/src/server/server.ts';
import type { World } from '../../../packages/sim-core/test/support/world.ts';
import { encodeCommands } from './resp-connection.ts';
import { RespReader } from './resp-reader.ts';

const PATIENCE_MS = 5000;

function fail(reason: unknown): never {
  throw reason;
}

/** Speaks RESP in bytes to a simulated node, as a real client does. Time moves on only while a reply is awaited. */
export class SimulatedConnection extends RespReader {
  private readonly wire: WireConnection;
  private deadlineMs = 0;

  constructor(
    private readonly world: World,
    node: string,
  ) {
    super();
    const write = (bytes: string): void => this.feed(bytes);
    const server = world.servers.get(node) as Server;
    this.wire = new WireConnection(server, { unsentBytes: 0, write, end: () => {}, drop: fail, reportBug: fail });
  }

  write(...commands: Argv[]): void {
    this.deadlineMs = this.world.kernel.nowMs + PATIENCE_MS;
    this.wire.receive(encodeCommands(commands));
  }

  protected async awaitBytes(): Promise<void> {
    if (this.world.kernel.nowMs > this.deadlineMs) throw new Error('the simulated node did not answer');
    this.world.advance(1);
  }
}
