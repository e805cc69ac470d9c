import { type Bytes, display } from '../resp/bytes.ts';

/** How many fields, items or members a preview shows. */
export const PREVIEW_ITEMS = 8;
const MAX_BYTES = 120;
/** The second, third and fourth bytes of a character in UTF-8. */
const CONTINUATION = /^[\x80-\xbf]{0,3}/;

export function previewText(bytes: Bytes): string {
  return display(startOf(bytes));
}

export function startOf(bytes: Bytes): Bytes {
  if (bytes.length <= MAX_BYTES) return bytes;
  // Cutting inside a character would make the whole text show as escapes.
  const restOfCharacter = CONTINUATION.exec(bytes.slice(MAX_BYTES))?.[0] ?? '';
  return bytes.slice(0, MAX_BYTES) + restOfCharacter;
}
