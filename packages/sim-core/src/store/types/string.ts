import type { ValuePreview } from '../../events/node.ts';
import { type Bytes, fromArray, toArray } from '../../resp/bytes.ts';
import { CommandError } from '../../resp/reply.ts';
import { isInt64 } from '../arguments.ts';
import { allocatedBytes, OBJECT_BYTES, sdsBytes } from '../memory.ts';
import { previewText } from '../preview.ts';

/** Redis's `proto-max-bulk-len`, which there is 512 MB. Here a whole cluster shares one browser tab. */
export const MAX_STRING_BYTES = 16 * 1024 * 1024;

/** With its object, its header and its closing zero, such a string fills 64 bytes. */
const MAX_EMBEDDED_BYTES = 44;
const EMBEDDED_OVERHEAD_BYTES = OBJECT_BYTES + 4;
/** A string that outgrows its room takes twice what it needs, but never more than this to spare. */
const MAX_SPARE_BYTES = 1024 * 1024;
/** More than a preview shows. */
const PREVIEWED_BYTES = 128;

export type Encoding = 'int' | 'embstr' | 'raw';

export type StringStep =
  | { kind: 'unpacked'; from: Encoding }
  | { kind: 'fits' | 'outgrown'; needed: number }
  | { kind: 'grown'; needed: number; wanted: number }
  | { kind: 'written'; offset: number; count: number; padding: number };

/** How Redis holds a string that it has not tried to read as a number. */
export const textEncoding = (bytes: Bytes): Encoding => (bytes.length <= MAX_EMBEDDED_BYTES ? 'embstr' : 'raw');

function checkStringLength(length: number): void {
  if (length > MAX_STRING_BYTES) throw new CommandError('ERR string exceeds maximum allowed size (proto-max-bulk-len)');
}

/** The header and the closing zero. Spare room rules out the one-byte header. */
const overheadBytes = (room: number): number => (room >= 2 ** 16 ? 10 : room >= 2 ** 8 ? 6 : 4);

/** The bytes that fit in the allocation made for `length`, as far as its header can count. */
function roomFor(length: number): number {
  const mostBytes = length >= 2 ** 16 ? Infinity : length >= 2 ** 8 ? 2 ** 16 - 1 : 2 ** 8 - 1;
  return Math.min(allocatedBytes(length + overheadBytes(length)) - overheadBytes(length), mostBytes);
}

/** `sdshdr5` is one byte, with no place to note spare room. An empty string is expected to grow, so is not given it. */
const hasTinyHeader = (length: number): boolean => length > 0 && length < 2 ** 5;

/** A long string that a client sent gives up its spare room if that is over a tenth of its length. */
function firstRoomFor(length: number, isSent: boolean): number {
  if (hasTinyHeader(length)) return length;
  const room = roomFor(length);
  return isSent && length > MAX_EMBEDDED_BYTES && room - length > length / 10 ? length : room;
}

/** Kept as text until something works on its bytes, and from then on in a buffer that is changed in place. */
export class StringValue {
  readonly type = 'string';
  encoding: Encoding;
  length: number;
  /** Absent when the buffer is newer. */
  private text: Bytes | undefined;
  /** As long as the string's room, and zero beyond `length`. */
  private buffer: Uint8Array | undefined;
  /** What gave the string its room: a client sent it, a command made it, or it outgrew the room it had. */
  private origin: 'sent' | 'made' | 'grown';
  /** Only declared, so that a string that nobody watches has no such field. */
  declare observer?: ((step: StringStep) => void) | undefined;

  /** Without an encoding, it is stored as SET stores it. */
  constructor(bytes: Bytes, encoding?: Encoding) {
    this.text = bytes;
    this.length = bytes.length;
    this.encoding = encoding ?? (isInt64(bytes) ? 'int' : textEncoding(bytes));
    this.origin = encoding ? 'made' : 'sent';
  }

  static ofZeros(length: number): StringValue {
    checkStringLength(length);
    return Object.assign(new StringValue('', 'raw'), { length, text: undefined });
  }

  get bytes(): Bytes {
    this.text ??= fromArray(this.view());
    return this.text;
  }

  get memoryBytes(): number {
    if (this.encoding === 'int') return OBJECT_BYTES;
    if (this.encoding === 'embstr') return allocatedBytes(EMBEDDED_OVERHEAD_BYTES + this.length);
    if (this.origin !== 'grown') return OBJECT_BYTES + sdsBytes(this.length);
    const room = this.room().length;
    return OBJECT_BYTES + allocatedBytes(room + overheadBytes(room));
  }

  /** The header's `alloc`: how long the string can get where it is. */
  get capacity(): number {
    return this.encoding === 'raw' ? this.room().length : this.length;
  }

  /** The 5 of `sdshdr5`: how many bits the header has for a length. */
  get headerBits(): 5 | 8 | 16 | 32 {
    const { capacity } = this;
    if (capacity >= 2 ** 8) return capacity >= 2 ** 16 ? 32 : 16;
    return this.encoding === 'raw' && this.origin !== 'grown' && hasTinyHeader(capacity) ? 5 : 8;
  }

  slice(start: number, end: number): Bytes {
    return this.text?.slice(start, end) ?? fromArray(this.view().subarray(start, end));
  }

  /** For reading only. */
  view(): Uint8Array {
    return this.room().subarray(0, this.length);
  }

  /** The bytes, to be changed in place, after they are cut or padded with zeros to `length`. The string becomes raw. */
  edit(length = this.length): Uint8Array {
    if (length > this.length) checkStringLength(length);
    const old = this.room();
    const from = this.encoding;
    this.encoding = 'raw';
    if (from !== 'raw') this.observer?.({ kind: 'unpacked', from });
    if (length > old.length) this.grow(old, length);
    else if (length > this.length) this.observer?.({ kind: 'fits', needed: length });
    old.fill(0, length, this.length);
    this.length = length;
    this.text = undefined;
    return this.view();
  }

  write(offset: number, bytes: Bytes): void {
    const { length } = this;
    this.edit(Math.max(length, offset + bytes.length)).set(toArray(bytes), offset);
    this.observer?.({ kind: 'written', offset, count: bytes.length, padding: Math.max(0, offset - length) });
  }

  /** Starts again as a raw string with no room to spare. */
  replace(bytes: Bytes): void {
    Object.assign(this, new StringValue(bytes, 'raw'), { buffer: undefined });
  }

  copy(): StringValue {
    return new StringValue(this.bytes, this.encoding);
  }

  preview(): ValuePreview {
    return { type: 'string', length: this.length, text: previewText(this.slice(0, PREVIEWED_BYTES)) };
  }

  private grow(old: Uint8Array, needed: number): void {
    this.observer?.({ kind: 'outgrown', needed });
    const wanted = needed + Math.min(needed, MAX_SPARE_BYTES);
    this.buffer = new Uint8Array(roomFor(wanted));
    this.buffer.set(old);
    this.origin = 'grown';
    this.observer?.({ kind: 'grown', needed, wanted });
  }

  private room(): Uint8Array {
    if (!this.buffer) {
      this.buffer = new Uint8Array(firstRoomFor(this.length, this.origin === 'sent'));
      this.buffer.set(toArray(this.text ?? ''));
      // An empty string starts with the header and the room of one that has grown.
      if (this.length === 0) this.origin = 'grown';
    }
    return this.buffer;
  }
}
