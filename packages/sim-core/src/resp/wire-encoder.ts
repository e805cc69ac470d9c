import type { Bytes } from './bytes.ts';
import { OK, onOneLine } from './reply.ts';
import { isTypedArray, type TypedReply, toResp2 } from './typed-reply.ts';

type Protocol = 2 | 3;

/** Making these anew is a third of the cost of a long list of short items. */
const BULK_HEADERS = Array.from({ length: 128 }, (_, length) => `$${length}\r\n`);

/** A reply as it goes on the wire. */
export function encodeReply(reply: TypedReply, protocol: Protocol): Bytes {
  if (typeof reply === 'string') return `${BULK_HEADERS[reply.length] ?? `$${reply.length}\r\n`}${reply}\r\n`;
  if (typeof reply !== 'object') return `:${reply}\r\n`;
  if (reply === OK) return '+OK\r\n';
  if (reply === null) return protocol === 2 ? '$-1\r\n' : '_\r\n';
  if (isTypedArray(reply)) return withItems(`*${reply.length}\r\n`, reply, protocol);
  if ('status' in reply) return `+${onOneLine(reply.status)}\r\n`;
  if ('error' in reply) return `-${onOneLine(reply.error)}\r\n`;
  if ('array' in reply) return protocol === 2 ? '*-1\r\n' : '_\r\n';
  if (protocol === 2) return encodeReply(toResp2(reply), protocol);
  if ('map' in reply) return withItems(`%${reply.map.length / 2}\r\n`, reply.map, protocol);
  if ('set' in reply) return withItems(`~${reply.set.length}\r\n`, reply.set, protocol);
  if ('pushed' in reply) return withItems(`>${reply.pushed.length}\r\n`, reply.pushed, protocol);
  if ('pairs' in reply) {
    const items = reply.pairs.map((item, index) => (index % 2 === 0 ? '*2\r\n' : '') + encodeReply(item, protocol));
    return `*${items.length / 2}\r\n${items.join('')}`;
  }
  if ('double' in reply) return `,${reply.double}\r\n`;
  if ('boolean' in reply) return reply.boolean ? '#t\r\n' : '#f\r\n';
  if ('bigNumber' in reply) return `(${onOneLine(reply.bigNumber)}\r\n`;
  const text = `${reply.format ?? 'txt'}:${reply.verbatim}`;
  return `=${text.length}\r\n${text}\r\n`;
}

function withItems(header: Bytes, items: readonly TypedReply[], protocol: Protocol): Bytes {
  let bytes = header;
  for (const item of items) bytes += encodeReply(item, protocol);
  return bytes;
}
