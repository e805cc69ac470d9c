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

type Encoding = 'int' | 'embstr' | 'raw';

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

/** Kept as text until something works on its bytes, and from then on in a buffer that is changed in place. */
export class StringValue {
  readonly type = 'string';
  encoding: Encoding;
  length: number;
  /** Absent when the buffer is newer. */
  private text: Bytes | undefined;
  /** As long as the string's room, and zero beyond `length`. */
  private buffer: Uint8Array | undefined;
  private hasGrown = false;

  constructor(bytes: Bytes, encoding: Encoding = isInt64(bytes) ? 'int' : textEncoding(bytes)) {
    this.text = bytes;
    this.length = bytes.length;
    this.encoding = encoding;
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
    if (!this.hasGrown) return OBJECT_BYTES + sdsBytes(this.length);
    const room = this.room().length;
    return OBJECT_BYTES + allocatedBytes(room + overheadBytes(room));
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
    if (length > old.length) {
      this.buffer = new Uint8Array(roomFor(length + Math.min(length, MAX_SPARE_BYTES)));
      this.buffer.set(old);
      this.hasGrown = true;
    }
    old.fill(0, length, this.length);
    this.length = length;
    this.text = undefined;
    this.encoding = 'raw';
    return this.view();
  }

  write(offset: number, bytes: Bytes): void {
    this.edit(Math.max(this.length, offset + bytes.length)).set(toArray(bytes), offset);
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

  private room(): Uint8Array {
    if (!this.buffer) {
      // A string of under 32 bytes has a header with no place to note spare room.
      this.buffer = new Uint8Array(this.length > 0 && this.length < 32 ? this.length : roomFor(this.length));
      this.buffer.set(toArray(this.text ?? ''));
    }
    return this.buffer;
  }
}
