import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { type Argv, integerReply, type Reply } from '../../../packages/sim-core/src/resp/reply.ts';
import { type TypedReply, toResp2 } from '../../../packages/sim-core/src/resp/typed-reply.ts';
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
    return toResp2(await this.readTyped());
  }

  async readTyped(): Promise<TypedReply> {
    const line = await this.takeLine();
    const [marker, text] = [line.charAt(0), line.slice(1)];
    if (marker === '+') return { status: text };
    if (marker === '-') return { error: text };
    if (marker === ':') return integerReply(BigInt(text));
    if (marker === ',') return { double: text };
    if (marker === '_') return null;
    if (text === '-1') return marker === '$' ? null : { array: null };
    if (marker === '$') return (await this.take(Number(text) + 2)).slice(0, -2);
    if (marker === '=') return { verbatim: (await this.take(Number(text) + 2)).slice('txt:'.length, -2) };
    const items: TypedReply[] = [];
    while (items.length < Number(text) * (marker === '%' ? 2 : 1)) items.push(await this.readTyped());
    if (marker === '%') return { map: items };
    return marker === '~' ? { set: items } : items;
  }

  write(...commands: Argv[]): void {
    const bulks = (argv: Argv): string => argv.map((argument) => `$${argument.length}\r\n${argument}\r\n`).join('');
    this.socket.write(commands.map((argv) => `*${argv.length}\r\n${bulks(argv)}`).join(''), 'latin1');
  }

  close(): void {
    this.socket.destroy();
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
