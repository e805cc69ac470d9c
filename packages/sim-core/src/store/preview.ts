import type { ValuePreview } from '../events/node.ts';
import { type Bytes, display } from '../resp/bytes.ts';
import type { Value } from './value.ts';

const MAX_FIELDS = 8;
const MAX_ITEMS = 8;
const MAX_BYTES = 120;
/** The second, third and fourth bytes of a character in UTF-8. */
const CONTINUATION = /^[\x80-\xbf]{0,3}/;

export function previewValue(value: Value): ValuePreview {
  switch (value.type) {
    case 'string':
      return { type: 'string', length: value.bytes.length, text: previewText(value.bytes) };
    case 'hash': {
      const fields: [string, string][] = [];
      for (const [field, bytes] of value.fields) {
        if (fields.push([previewText(field), previewText(bytes)]) === MAX_FIELDS) break;
      }
      return { type: 'hash', length: value.fields.size, fields };
    }
    case 'list':
      return { type: 'list', length: value.items.length, items: value.items.slice(-MAX_ITEMS).map(previewText) };
  }
}

function previewText(bytes: Bytes): string {
  return display(startOf(bytes));
}

export function startOf(bytes: Bytes): Bytes {
  // Cutting inside a character would make the whole text show as escapes.
  const restOfCharacter = CONTINUATION.exec(bytes.slice(MAX_BYTES))?.[0] ?? '';
  return bytes.slice(0, MAX_BYTES) + restOfCharacter;
}
