import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, hex } from '@scure/base';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import type { output, ZodMiniType } from 'zod/mini';
import { checkShape, checkVersion, FormatError, orDamaged } from './format-error.ts';
import { type Moment, momentShape } from './moment.ts';

export const LINK_LIMITS = { characters: 64_000, inflatedBytes: 2_000_000 } as const;

export type LinkPage = 's' | 'embed';

const VERSION = 1;
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 8;
/** Deflate grows about a thousandfold at most, so one piece cannot go far past the limit. */
const PIECE_BYTES = 1024;

const checksumOf = (body: string): string => hex.encode(sha256(strToU8(body))).slice(0, CHECKSUM_DIGITS);

export const encodeLink = (moment: Moment, page: LinkPage): string => packFragment(page, moment);

export const decodeLink = (fragment: string): Moment => unpackFragment(fragment, momentShape).data;

/**
 * The fragment of a link. Its length comes first, to tell a cut from other damage. Its checksum comes last, so that
 * it never ends in a `-` or `_`, which chat programs leave out. Throws a `FormatError` if it would be too long.
 */
export function packFragment(page: string, data: object): string {
  const json = strToU8(JSON.stringify(data));
  if (json.length > LINK_LIMITS.inflatedBytes) throw new FormatError('oversized');
  const body = base64urlnopad.encode(deflateSync(json, { level: 9 }));
  const payload = body.length.toString(16).padStart(LENGTH_DIGITS, '0') + body + checksumOf(body);
  if (payload.length > LINK_LIMITS.characters) throw new FormatError('oversized');
  return `#/${page}/${VERSION}/${payload}`;
}

/** Reads a fragment, with whatever escapes, line breaks and punctuation it gained on its way. Throws a `FormatError`. */
export function unpackFragment<Shape extends ZodMiniType>(
  fragment: string,
  shape: Shape,
): { data: output<Shape>; place: string; checksum: string } {
  const [, version, payload = ''] = fragment
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/^#\/?|[^\w/-]/g, '')
    .split('/');
  if (!version) throw new FormatError('truncated');
  checkVersion(Number(version), VERSION);
  if (payload.length > LINK_LIMITS.characters) throw new FormatError('oversized');

  const bodyEnd = LENGTH_DIGITS + Number(`0x0${payload.slice(0, LENGTH_DIGITS)}`);
  if (payload.length < bodyEnd + CHECKSUM_DIGITS) throw new FormatError('truncated');
  const body = payload.slice(LENGTH_DIGITS, bodyEnd);
  const checksum = checksumOf(body);
  if (!payload.startsWith(checksum, bodyEnd)) throw new FormatError('damaged');
  const data = orDamaged(() => checkShape(shape, JSON.parse(inflateText(base64urlnopad.decode(body)))));
  return { data, place: `${VERSION}/${payload.slice(0, bodyEnd)}${checksum}`, checksum };
}

function inflateText(deflated: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let bytes = 0;
  const inflater = new Inflate((piece, isLast) => {
    bytes += piece.length;
    if (bytes > LINK_LIMITS.inflatedBytes) throw new FormatError('oversized');
    text += decoder.decode(piece, { stream: !isLast });
  });
  for (let start = 0; start < deflated.length; start += PIECE_BYTES)
    inflater.push(deflated.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= deflated.length);
  return text;
}
