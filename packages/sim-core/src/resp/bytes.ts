/** Binary data, one character per byte. Unlike a Uint8Array it is immutable and works as a Map key. */
export type Bytes = string;

/** V8 has many kinds of string, and a loop that meets over four would look this method up for each character. */
const { charCodeAt } = String.prototype;
const encoder = new TextEncoder();
const strictDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const BEYOND_ASCII = /[\u0080-\uffff]/;
const ARGUMENTS_PER_CALL = 8192;
/** A shorter slice is a copy already. */
const SHORTEST_VIEW_BYTES = 13;

export function fromArray(array: Uint8Array): Bytes {
  // A view of a short array costs more than reading it: the engine must first move its bytes off the heap.
  if (array.length <= ARGUMENTS_PER_CALL) return Reflect.apply(String.fromCharCode, null, array);
  let bytes = '';
  for (let start = 0; start < array.length; start += ARGUMENTS_PER_CALL) {
    bytes += Reflect.apply(String.fromCharCode, null, array.subarray(start, start + ARGUMENTS_PER_CALL));
  }
  return bytes;
}

export function toArray(bytes: Bytes): Uint8Array {
  const array = new Uint8Array(bytes.length);
  copyInto(array, 0, bytes);
  return array;
}

export function copyInto(array: Uint8Array, start: number, bytes: Bytes): void {
  for (let i = 0, { length } = bytes; i < length; i++) array[start + i] = charCodeAt.call(bytes, i);
}

/** A plain slice is a view, which keeps the whole of `bytes` alive. Slicing a joined string copies it. */
export function copyOut(bytes: Bytes, start: number, end: number): Bytes {
  const slice = bytes.slice(start, end);
  return slice.length < SHORTEST_VIEW_BYTES ? slice : ` ${slice}`.slice(1);
}

export function fromText(text: string): Bytes {
  return BEYOND_ASCII.test(text) ? fromArray(encoder.encode(text)) : text;
}

/** The text that these bytes spell, or undefined if they are not UTF-8. */
export function toText(bytes: Bytes): string | undefined {
  if (!BEYOND_ASCII.test(bytes)) return bytes;
  try {
    return strictDecoder.decode(toArray(bytes));
  } catch {
    return undefined;
  }
}

/** Text for people: UTF-8 where it is, and otherwise `\xff` escapes as redis-cli prints them. */
export function display(bytes: Bytes): string {
  return toText(bytes) ?? bytes.replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
}
