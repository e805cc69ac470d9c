import type { Bytes } from './bytes.ts';
import type { TypedReply } from './typed-reply.ts';

/** A command's name, then its arguments. */
export type Argv = readonly Bytes[];

export interface StatusReply {
  readonly status: Bytes;
}

/** `error` is the text without the leading `-`, such as `MOVED 5968 127.0.0.1:7002`. */
export interface ErrorReply {
  readonly error: Bytes;
}

/** `*-1`, as EXEC answers after WATCH was tripped. */
export interface NilArrayReply {
  readonly array: null;
}

/** A RESP2 value. A string is a bulk string; an integer is a bigint only beyond 2^53. */
export type Reply = Bytes | number | bigint | null | StatusReply | ErrorReply | NilArrayReply | readonly Reply[];

export const OK: StatusReply = { status: 'OK' };
export const NIL_ARRAY: NilArrayReply = { array: null };

export function isError(reply: TypedReply | undefined): reply is ErrorReply {
  return typeof reply === 'object' && reply !== null && 'error' in reply;
}

export function isStatus(reply: Reply | undefined): reply is StatusReply {
  return typeof reply === 'object' && reply !== null && 'status' in reply;
}

export function isArray(reply: Reply | undefined): reply is readonly Reply[] {
  return Array.isArray(reply);
}

export function integerReply(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** Thrown by a command to answer with an error. Not an `Error`: it is a reply, and needs no stack. */
export class CommandError implements ErrorReply {
  constructor(readonly error: Bytes) {}
}

/** A status or an error ends at the first line break on the wire, so it may hold none. */
export const onOneLine = (text: Bytes): Bytes => text.replace(/[\r\n]/g, ' ');

export const CRLF_BYTES = 2;

/** Of `*3\r\n` or `$12\r\n`. */
export const headerSize = (length: number): number => (length < 10 ? 1 : length < 100 ? 2 : String(length).length) + 3;

/** The bytes that a command takes on the wire, which is what replication offsets count. */
export function commandSize(argv: Argv): number {
  return argv.reduce(
    (size, argument) => size + headerSize(argument.length) + argument.length + CRLF_BYTES,
    headerSize(argv.length),
  );
}
