import { type Bytes, copyOut } from './bytes.ts';
import { splitBytes } from './redis-cli.ts';
import { type Argv, CRLF_BYTES, type ErrorReply } from './reply.ts';
import { WIRE_LIMITS } from './wire-limits.ts';

const [STAR, DOLLAR, ZERO] = [0x2a, 0x24, 0x30];
const NO_BULK = -1;
const NEGATIVE = /^-[1-9]\d{0,18}$/;
const MOST_PINNED_BYTES = 64;

const protocolError = (reason: Bytes): ErrorReply => ({ error: `ERR Protocol error: ${reason}` });

/** Reads the commands that a client sends, multibulk or inline, however they are cut into chunks. */
export class WireParser {
  private input: Bytes = '';
  private position = 0;
  /** The multibulk command that is under way. */
  private argv: Bytes[] = [];
  private argvBytes = 0;
  private missingArguments = 0;
  private bulkBytes = NO_BULK;

  /** What was fed and has not come out as a command. */
  get unreadBytes(): number {
    return this.input.length - this.position + this.argvBytes;
  }

  /** The engine joins strings only when they are read, so a long bulk is copied once, when all of it has come. */
  feed(chunk: Bytes): void {
    this.input = (this.position === 0 ? this.input : this.input.slice(this.position)) + chunk;
    this.position = 0;
  }

  /** Undefined until a whole command has come. After an error, the rest of the input means nothing. */
  next(): Argv | ErrorReply | undefined {
    while (this.missingArguments === 0) {
      if (this.position === this.input.length) {
        this.input = '';
        this.position = 0;
        return undefined;
      }
      if (this.input.charCodeAt(this.position) === STAR) {
        const count = this.readCount();
        if (typeof count !== 'number') return count;
        this.missingArguments = count;
      } else {
        const inline = this.readInline();
        if (!inline || 'error' in inline || inline.length > 0) return inline;
      }
    }
    return this.readArguments();
  }

  private readInline(): Argv | ErrorReply | undefined {
    const { input, position } = this;
    const end = input.indexOf('\n', position);
    if (this.isTooLong(end)) return protocolError('too big inline request');
    if (end < 0) return undefined;
    this.position = end + 1;
    return splitBytes(this.cut(position, end)) ?? protocolError('unbalanced quotes in request');
  }

  /** Redis skips a command whose count is zero or less. */
  private readCount(): number | ErrorReply | undefined {
    const { input, position } = this;
    const end = input.indexOf('\r', position);
    if (this.isTooLong(end)) return protocolError('too big mbulk count string');
    if (end < 0 || end + CRLF_BYTES > input.length) return undefined;
    this.position = end + CRLF_BYTES;
    const count = this.naturalAt(position + 1, end);
    if (count <= WIRE_LIMITS.arguments) return count;
    const text = input.slice(position + 1, end);
    return NEGATIVE.test(text) && BigInt(text) >= -(2n ** 63n) ? 0 : protocolError('invalid multibulk length');
  }

  /** Like Redis, it skips the two bytes that end a line or a bulk without looking at them. */
  private readArguments(): Argv | ErrorReply | undefined {
    const { input, argv } = this;
    while (this.missingArguments > 0) {
      if (this.bulkBytes === NO_BULK) {
        const { position } = this;
        const end = input.indexOf('\r', position);
        if (this.isTooLong(end)) return protocolError('too big bulk count string');
        if (end < 0 || end + CRLF_BYTES > input.length) return undefined;
        if (input.charCodeAt(position) !== DOLLAR) return protocolError(`expected '$', got '${input[position]}'`);
        const length = this.naturalAt(position + 1, end);
        if (!(length <= WIRE_LIMITS.bulkBytes)) return protocolError('invalid bulk length');
        this.bulkBytes = length;
        this.position = end + CRLF_BYTES;
      }
      const end = this.position + this.bulkBytes;
      if (end + CRLF_BYTES > input.length) return undefined;
      argv.push(this.cut(this.position, end));
      this.argvBytes += this.bulkBytes;
      this.position = end + CRLF_BYTES;
      this.bulkBytes = NO_BULK;
      this.missingArguments--;
    }
    this.argv = [];
    this.argvBytes = 0;
    return argv;
  }

  /** `end` is negative for a line whose end has not come. */
  private isTooLong(end: number): boolean {
    return (end < 0 ? this.input.length : end) - this.position > WIRE_LIMITS.lineBytes;
  }

  /** NaN unless it is digits alone, with no leading zero. */
  private naturalAt(start: number, end: number): number {
    let value = start < end ? 0 : Number.NaN;
    for (let index = start; index < end; index++) {
      const digit = this.input.charCodeAt(index) - ZERO;
      if (digit < 0 || digit > 9 || (value === 0 && index > start)) return Number.NaN;
      value = value * 10 + digit;
    }
    return value;
  }

  /** One stored key must not keep a whole chunk alive. */
  private cut(start: number, end: number): Bytes {
    const { input } = this;
    return input.length - (end - start) <= MOST_PINNED_BYTES ? input.slice(start, end) : copyOut(input, start, end);
  }
}
