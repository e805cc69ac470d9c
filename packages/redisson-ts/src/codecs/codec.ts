import { CodecError } from '../transport/errors.ts';
import type { RawReply } from '../transport/ports.ts';
import { check, type Rule } from '../transport/validation.ts';

/** Turns values into the bytes that Redis stores, and back. What it throws reaches the caller as a `CodecError`. */
export interface Codec<Value> {
  encode(value: Value): Uint8Array;
  decode(bytes: Uint8Array): Value;
}

const CODEC: Rule = {
  expected: 'an object with encode and decode, such as stringCodec or jsonCodec()',
  accepts: (value) => {
    const codec = value as Partial<Codec<unknown>> | null | undefined;
    return typeof codec?.encode === 'function' && typeof codec.decode === 'function';
  },
};

/** A codec as the objects use it. Its messages leave the value out, since that may be a secret. */
export class CheckedCodec<Value> {
  readonly #codec: Codec<Value>;

  constructor(codec: Codec<Value>) {
    check('A codec', codec, CODEC);
    this.#codec = codec;
  }

  encode(value: Value): Uint8Array {
    if (value === null || value === undefined) throw new CodecError(`${value} cannot be stored: it means "absent"`);
    let bytes: Uint8Array;
    try {
      bytes = this.#codec.encode(value);
    } catch (cause) {
      throw new CodecError(`The codec could not encode this ${typeof value}${detailOf(cause)}`, { cause });
    }
    if (!(bytes instanceof Uint8Array)) throw new CodecError("A codec's encode must return a Uint8Array");
    return bytes;
  }

  readonly decode = (reply: RawReply): Value => {
    const bytes = reply as Uint8Array;
    try {
      return this.#codec.decode(bytes);
    } catch (cause) {
      throw new CodecError(`The codec could not decode the stored value${detailOf(cause)}`, { cause, bytes });
    }
  };

  readonly decodeOrNull = (reply: RawReply): Value | null => (reply === null ? null : this.decode(reply));
}

/** Other errors, JSON's among them, may quote the value. */
function detailOf(cause: unknown): string {
  return cause instanceof CodecError ? `: ${cause.message}` : '';
}
