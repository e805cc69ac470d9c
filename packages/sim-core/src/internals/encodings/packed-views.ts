/** Pictures of the structures that are one block of bytes. */
import { type Bytes, display } from '../../resp/bytes.ts';
import { isInt64 } from '../../store/arguments.ts';
import { startOf } from '../../store/preview.ts';
import { INTSET_HEADER_BYTES, type Intset } from '../../store/structures/intset.ts';
import { LISTPACK_HEADER_BYTES, type Listpack } from '../../store/structures/listpack.ts';
import { decodeEntry, entryParts, nextEntry } from '../../store/structures/listpack-entry.ts';
import type { EncodingsZoom, IntsetView, Packed, PackedEntry, Span } from './picture.ts';
import { prevlenOf, sizeOf, type Ziplist } from './ziplist.ts';

const MOST_RUNS = 32;
const ENTRIES_IN_VIEW = 6;
const INTEGERS_IN_VIEW = 12;
const WHOLE_DATA_BYTES = 8;
const CUT_DATA_BYTES = 2;
const OPEN_DATA_BYTES = 320;
const TEXT_CHARACTERS = 12;

export function shortText(item: Bytes): string {
  const characters = [...display(startOf(item))];
  const isWhole = characters.length <= TEXT_CHARACTERS || isInt64(item);
  return isWhole ? characters.join('') : `${characters.slice(0, TEXT_CHARACTERS / 2).join('')}…`;
}

/** The view turns a page at a time, so that it holds still while steps move within it. */
export function pageAround(index: number, count: number, pageSize: number): [first: number, end: number] {
  const first = Math.max(0, Math.min(index - (index % pageSize), count - pageSize));
  return [first, Math.min(count, first + pageSize)];
}

export function spanOf(sizes: readonly number[], index: number, pageSize: number): Span {
  const [first, end] = pageAround(index, sizes.length, pageSize);
  const runLength = Math.ceil(sizes.length / MOST_RUNS);
  const runs: Span['runs'] = [];
  for (let start = 0; start < sizes.length; start += runLength) {
    const run = sizes.slice(start, start + runLength);
    runs.push({ first: start, count: run.length, bytes: run.reduce((sum, size) => sum + size) });
  }
  return { count: sizes.length, first, end, runs };
}

function entryOf(
  index: number,
  { item, encoding, data }: { item: Bytes; encoding: Bytes; data: Bytes },
  link: PackedEntry['link'],
  zoom: EncodingsZoom,
): PackedEntry {
  const closedBytes = data.length > WHOLE_DATA_BYTES ? CUT_DATA_BYTES : WHOLE_DATA_BYTES;
  const openByte = zoom.index === index ? zoom.byte : undefined;
  const [first, end] = openByte === undefined ? [0, closedBytes] : pageAround(openByte, data.length, OPEN_DATA_BYTES);
  return {
    index,
    text: shortText(item),
    isInteger: isInt64(item),
    encoding,
    data: data.slice(first, end),
    dataOffset: first,
    dataBytes: data.length,
    link,
  };
}

export function listpackPicture(listpack: Listpack, zoom: EncodingsZoom, pageSize = ENTRIES_IN_VIEW): Packed {
  const bytes = listpack.toBytes();
  const offsets: number[] = [];
  for (let at = LISTPACK_HEADER_BYTES; offsets.length < listpack.length; at = nextEntry(bytes, at)) offsets.push(at);
  const sizes = offsets.map((offset) => nextEntry(bytes, offset) - offset);
  const span = spanOf(sizes, zoom.index, pageSize);
  const entries = offsets.slice(span.first, span.end).map((offset, place) => {
    const [encoding, data, backLength] = entryParts(bytes, offset);
    const value = encoding.length + data.length;
    const parts = { item: decodeEntry(bytes, offset), encoding, data };
    return entryOf(span.first + place, parts, { bytes: backLength, value, due: value }, zoom);
  });
  return { span, byteLength: bytes.length, header: bytes.slice(0, LISTPACK_HEADER_BYTES), entries };
}

export function ziplistPicture(ziplist: Ziplist, zoom: EncodingsZoom): Packed {
  const sizes = ziplist.entries.map(sizeOf);
  const span = spanOf(sizes, zoom.index, ENTRIES_IN_VIEW);
  const entries = ziplist.entries.slice(span.first, span.end).map((entry, place) => {
    const index = span.first + place;
    const link = { bytes: prevlenOf(entry), value: entry.previousBytes, due: sizes[index - 1] ?? 0 };
    return entryOf(index, entry, link, zoom);
  });
  return { span, byteLength: ziplist.byteLength, header: ziplist.header, tailOffset: ziplist.tailOffset, entries };
}

export function intsetView(intset: Intset, zoom: EncodingsZoom): IntsetView {
  const { widthBytes, byteLength } = intset;
  const bytes = intset.toBytes();
  const span = spanOf(Array(intset.size).fill(widthBytes), zoom.index, INTEGERS_IN_VIEW);
  const items = Array.from({ length: span.end - span.first }, (_, place) => {
    const index = span.first + place;
    const offset = INTSET_HEADER_BYTES + index * widthBytes;
    return { index, text: String(intset.at(index)), bytes: bytes.slice(offset, offset + widthBytes) };
  });
  return { kind: 'intset', widthBytes, byteLength, header: bytes.slice(0, INTSET_HEADER_BYTES), span, items };
}
