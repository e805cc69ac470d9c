import { base64 } from '@scure/base';
import { type Bytes, display, toArray, toText } from '../resp/bytes.ts';
import { isArray, isError, isStatus, type Reply } from '../resp/reply.ts';

export type JsonReply = string | number | null | { base64: string } | { int: string } | { error: string } | JsonReply[];

function bytesToJson(bytes: Bytes): JsonReply {
  return toText(bytes) ?? { base64: base64.encode(toArray(bytes)) };
}

/** A reply as `run --json` prints it and as a scenario expects it. */
export function replyToJson(reply: Reply): JsonReply {
  if (typeof reply === 'number') return reply;
  if (typeof reply === 'bigint') return { int: String(reply) };
  if (typeof reply === 'string') return bytesToJson(reply);
  if (isStatus(reply)) return bytesToJson(reply.status);
  if (isError(reply)) return { error: display(reply.error) };
  return isArray(reply) ? reply.map(replyToJson) : null;
}
