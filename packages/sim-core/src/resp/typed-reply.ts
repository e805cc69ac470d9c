import type { Bytes } from './bytes.ts';
import type { ErrorReply, NilArrayReply, Reply, StatusReply } from './reply.ts';

/** What a command answers: a RESP2 value or, at any depth, one of the types that RESP3 adds. */
export type TypedReply =
  | Bytes
  | number
  | bigint
  | null
  | StatusReply
  | ErrorReply
  | NilArrayReply
  | readonly TypedReply[]
  /** Flat: a key, its value, the next key. */
  | { readonly map: readonly TypedReply[] }
  | { readonly set: readonly TypedReply[] }
  /** Flat here and in RESP2. RESP3 has an array of arrays of two. */
  | { readonly pairs: readonly TypedReply[] }
  /** A confirmation of SUBSCRIBE or its kin: `>` in RESP3. */
  | { readonly pushed: readonly TypedReply[] }
  /** Already formatted. */
  | { readonly double: Bytes }
  /** Text for people. RESP3 puts its three-letter format first, which is `txt` unless a script names another. */
  | { readonly verbatim: Bytes; readonly format?: Bytes }
  | { readonly boolean: boolean }
  | { readonly bigNumber: Bytes };

export function isTypedArray(reply: TypedReply): reply is readonly TypedReply[] {
  return Array.isArray(reply);
}

export const mapReply = (fields: Record<string, TypedReply>): TypedReply => ({ map: Object.entries(fields).flat() });

export function toResp2(reply: TypedReply): Reply {
  if (typeof reply !== 'object' || reply === null) return reply;
  if (isTypedArray(reply)) return reply.map(toResp2);
  if ('status' in reply || 'error' in reply || 'array' in reply) return reply;
  if ('map' in reply) return reply.map.map(toResp2);
  if ('set' in reply) return reply.set.map(toResp2);
  if ('pairs' in reply) return reply.pairs.map(toResp2);
  if ('pushed' in reply) return reply.pushed.map(toResp2);
  if ('double' in reply) return reply.double;
  if ('verbatim' in reply) return reply.verbatim;
  return 'boolean' in reply ? Number(reply.boolean) : reply.bigNumber;
}
