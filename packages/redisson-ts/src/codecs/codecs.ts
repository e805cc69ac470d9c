import { CodecError } from '../transport/errors.ts';
import type { Codec } from './codec.ts';

const encoder = new TextEncoder();
const strictDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

function refuse(problem: string): never {
  throw new CodecError(problem);
}

/** UTF-8 text, as Java's `StringCodec`. */
export const stringCodec: Codec<string> = {
  encode(text) {
    if (typeof text !== 'string') refuse('stringCodec, the default, takes only strings');
    if (/\p{Surrogate}/u.test(text)) refuse('it has half of a surrogate pair, which UTF-8 cannot hold');
    return encoder.encode(text);
  },
  decode(bytes) {
    try {
      return strictDecoder.decode(bytes);
    } catch {
      return refuse("it is not UTF-8. Java's default codec is binary, so give Java a portable one");
    }
  },
};

/** Decimal text, as Java's `LongCodec`, `IntegerCodec` and `DoubleCodec`. */
export const numberCodec: Codec<number> = {
  encode: (value) => (Number.isFinite(value) ? encoder.encode(`${value}`) : refuse('it is not a finite number')),
  decode(bytes) {
    const text = stringCodec.decode(bytes);
    const value = Number(text);
    if (!DECIMAL.test(text) || !Number.isFinite(value)) refuse('it is not a finite decimal number');
    const isRounded = /^[-+]?\d+$/.test(text) && !Number.isSafeInteger(value) && `${value}` !== text;
    return isRounded ? refuse('it is a whole number too large for a JavaScript number') : value;
  },
};

function copyOf(bytes: Uint8Array): Uint8Array {
  return bytes instanceof Uint8Array ? new Uint8Array(bytes) : refuse('bytesCodec takes only a Uint8Array');
}

/** The bytes themselves, as Java's `ByteArrayCodec`. They are copied, so a caller may reuse its buffer at once. */
export const bytesCodec: Codec<Uint8Array> = { encode: copyOf, decode: copyOf };

/** JSON would write these as `null` or `{}` without a word. */
function refuseLossy(_key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) refuse('JSON has no NaN or Infinity');
  if (typeof value === 'bigint' || value instanceof Map || value instanceof Set)
    refuse('JSON has no bigint, Map or Set');
  return value;
}

/** Plain JSON, as Java's `TypedJsonJacksonCodec`. What it reads is taken to be a `Value`, unchecked. */
export function jsonCodec<Value = unknown>(): Codec<Value> {
  return {
    encode: (value) => encoder.encode(JSON.stringify(value, refuseLossy) ?? refuse('it has no JSON form')),
    decode(bytes) {
      const text = stringCodec.decode(bytes);
      try {
        return JSON.parse(text);
      } catch {
        return refuse('it is not JSON');
      }
    },
  };
}
