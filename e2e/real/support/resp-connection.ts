import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { type Argv, integerReply, type Reply } from '../../../packages/sim-core/src/resp/reply.ts';
import { LOOPBACK } from './redis-server.ts';

/** Reads a real server's replies as the simulator's values, with the distinctions that ioredis drops. */
export class RespConnection {
  private readonly socket: Socket;
  private unread = '';

  constructor(port: number) {
    this.socket = connect({ host: LOOPBACK, port, noDelay: true }).setEncoding('latin1');
    this.socket.on('data', (chunk) => {
      this.unread += chunk;
    });
  }

  call(argv: Argv): Promise<Reply> {
    this.write(argv);
    return this.read();
  }

  /** Becomes a replica and skips the snapshot, after which `read` gives the commands of the stream. */
  async followStream(): Promise<void> {
    this.write(['SYNC']);
    await this.take(Number((await this.takeLine()).trim().slice(1)));
  }

  async read(): Promise<Reply> {
    const line = await this.takeLine();
    const [marker, text] = [line.charAt(0), line.slice(1)];
    if (marker === '+') return { status: text };
    if (marker === '-') return { error: text };
    if (marker === ':') return integerReply(BigInt(text));
    if (text === '-1') return marker === '$' ? null : { array: null };
    if (marker === '$') return (await this.take(Number(text) + 2)).slice(0, -2);
    const items: Reply[] = [];
    while (items.length < Number(text)) items.push(await this.read());
    return items;
  }

  close(): void {
    this.socket.destroy();
  }

  private write(argv: Argv): void {
    const bulks = argv.map((argument) => `$${argument.length}\r\n${argument}\r\n`);
    this.socket.write(`*${argv.length}\r\n${bulks.join('')}`, 'latin1');
  }

  private async takeLine(): Promise<string> {
    while (!this.unread.includes('\r\n')) await once(this.socket, 'data');
    return (await this.take(this.unread.indexOf('\r\n') + 2)).slice(0, -2);
  }

  private async take(length: number): Promise<string> {
    while (this.unread.length < length) await once(this.socket, 'data');
    const bytes = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    return bytes;
  }
}
