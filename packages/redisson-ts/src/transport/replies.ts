import type { Argument, ErrorReply, RawReply } from './ports.ts';

/** A reply with its strings decoded as UTF-8. An `ErrorReply` occurs only inside an array. */
export type Reply = string | number | bigint | null | ErrorReply | readonly Reply[];

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export function isErrorReply(reply: RawReply): reply is ErrorReply {
  return typeof reply === 'object' && reply !== null && 'error' in reply;
}

export function decodeReply(reply: RawReply): Reply {
  if (reply instanceof Uint8Array) return utf8.decode(reply);
  return Array.isArray(reply) ? reply.map(decodeReply) : (reply as Reply);
}

export function textOf(value: Argument | RawReply): string {
  return value instanceof Uint8Array ? utf8.decode(value) : String(value);
}
