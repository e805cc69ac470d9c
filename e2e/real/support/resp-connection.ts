import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Argv, Reply } from '../../../packages/sim-core/src/resp/reply.ts';
import { LOOPBACK } from './redis-server.ts';
import { RespReader } from './resp-reader.ts';

export function encodeCommands(commands: readonly Argv[]): string {
  const bulks = (argv: Argv): string => argv.map((argument) => `$${argument.length}\r\n${argument}\r\n`).join('');
  return commands.map((argv) => `*${argv.length}\r\n${bulks(argv)}`).join('');
}

export class RespConnection extends RespReader {
  private readonly socket: Socket;

  constructor(port: number) {
    super();
    this.socket = connect({ host: LOOPBACK, port, noDelay: true }).setEncoding('latin1');
    this.socket.on('data', (chunk: string) => this.feed(chunk));
  }

  call(argv: Argv): Promise<Reply> {
    this.write(argv);
    return this.read();
  }

  /** One round trip for them all, which costs far less than one each. */
  async callAll(commands: readonly Argv[]): Promise<Reply[]> {
    this.write(...commands);
    const replies: Reply[] = [];
    while (replies.length < commands.length) replies.push(await this.read());
    return replies;
  }

  /** Becomes a replica and skips the snapshot, after which `read` gives the commands of the stream. */
  async followStream(): Promise<void> {
    this.write(['SYNC']);
    await this.take(Number((await this.takeLine()).trim().slice(1)));
  }

  write(...commands: Argv[]): void {
    this.socket.write(encodeCommands(commands), 'latin1');
  }

  close(): void {
    this.socket.destroy();
  }

  protected awaitBytes(): Promise<unknown> {
    return once(this.socket, 'data');
  }
}
