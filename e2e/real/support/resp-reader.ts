import { integerReply, type Reply } from '../../../packages/sim-core/src/resp/reply.ts';
import { type TypedReply, toResp2 } from '../../../packages/sim-core/src/resp/typed-reply.ts';

/** Reads RESP2 and RESP3 as the simulator's values, with the distinctions that ioredis drops. */
export abstract class RespReader {
  private unread = '';

  /** Settles when more may have been fed. */
  protected abstract awaitBytes(): Promise<unknown>;

  protected feed(bytes: string): void {
    this.unread += bytes;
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
    if (marker === '(') return { bigNumber: text };
    if (marker === '#') return { boolean: text === 't' };
    if (marker === '_') return null;
    if (text === '-1') return marker === '$' ? null : { array: null };
    if (marker === '$' || marker === '=') {
      const bytes = (await this.take(Number(text) + 2)).slice(0, -2);
      return marker === '$' ? bytes : { verbatim: bytes.slice(4), format: bytes.slice(0, 3) };
    }
    const items: TypedReply[] = [];
    while (items.length < Number(text) * (marker === '%' ? 2 : 1)) items.push(await this.readTyped());
    if (marker === '%') return { map: items };
    if (marker === '>') return { pushed: items };
    return marker === '~' ? { set: items } : items;
  }

  protected async takeLine(): Promise<string> {
    while (!this.unread.includes('\r\n')) await this.awaitBytes();
    return (await this.take(this.unread.indexOf('\r\n') + 2)).slice(0, -2);
  }

  protected async take(length: number): Promise<string> {
    while (this.unread.length < length) await this.awaitBytes();
    const bytes = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    return bytes;
  }
}
