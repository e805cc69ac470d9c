import type { ObjectLayout, SdsLayout, SdsStep, SdsString } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import { formatCount } from '../../wording/format.ts';
import type { ByteField, Cell, Mark } from '../parts/ByteStrip.tsx';

const MOST_UNUSED_CELLS = 24;
/** A longer run is cut into words, so that it can wrap anywhere. */
const LONGEST_FIELD_BYTES = 12;
const WORD_BYTES = 8;
const LRU_BYTES = 3;
const POINTER_BYTES = 8;

const unused = (count: number): Cell[] => (count > MOST_UNUSED_CELLS ? [{ elided: count }] : Array(count).fill(null));
const changedIf = (isChanged: boolean): Mark => (isChanged ? 'changed' : undefined);

export function objectFields({ encoding, object }: SdsString, step: SdsStep | null, t: TFunction): ByteField[] {
  const { kindByte, refcount, refcountBytes } = object;
  return [
    {
      name: 'kind',
      label: 'type+encoding',
      value: `string, ${encoding}`,
      cells: [kindByte],
      tint: 'purple',
      mark: changedIf(step?.kind === 'unpacked'),
    },
    { name: 'lru', label: 'lru', value: t('fields.lru'), cells: unused(LRU_BYTES) },
    { name: 'refcount', label: 'refcount', value: refcount > 1 ? t('fields.shared') : refcount, cells: refcountBytes },
    pointerField(object, t),
  ];
}

function pointerField({ integer }: ObjectLayout, t: TFunction): ByteField {
  const field = { name: 'ptr', label: 'ptr' };
  if (integer) return { ...field, value: integer.text, cells: integer.bytes, tint: 'blue' };
  return { ...field, value: t('fields.pointer'), cells: unused(POINTER_BYTES), tint: 'purple' };
}

export function headerFields({ header, headerBits, length, alloc }: SdsLayout, step: SdsStep | null): ByteField[] {
  const flags: ByteField = { name: 'flags', label: 'flags', cells: [header.flags], tint: 'green' };
  if (headerBits === 5) return [{ ...flags, value: `sdshdr5, len ${length}` }];
  const lenMark = changedIf(step?.kind === 'written' && step.offset + step.count === length);
  const allocMark = changedIf(step?.kind === 'grown');
  return [
    { name: 'len', label: 'len', value: formatCount(length), cells: header.len, tint: 'green', mark: lenMark },
    { name: 'alloc', label: 'alloc', value: formatCount(alloc), cells: header.alloc, tint: 'green', mark: allocMark },
    { ...flags, value: `sdshdr${headerBits}` },
  ];
}

function inWords({ start, bytes }: SdsLayout['runs'][number]): SdsLayout['runs'] {
  const size = bytes.length > LONGEST_FIELD_BYTES ? WORD_BYTES : LONGEST_FIELD_BYTES;
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => ({
    start: start + i * size,
    bytes: bytes.slice(i * size, (i + 1) * size),
  }));
}

/** The runs that are shown, each under its offset, and the gaps around them, which open where they start. */
export function contentFields(
  sds: SdsLayout,
  changed: SdsString['changed'],
  onOpen: (offset: number) => void,
): ByteField[] {
  const fields: ByteField[] = [];
  let offset = 0;
  const skipTo = (end: number): void => {
    const start = offset;
    if (end === start) return;
    const cells = [{ elided: end - start, onOpen: () => onOpen(start) }];
    fields.push({ name: 'gap', label: `buf[${start}]`, cells, tint: 'blue' });
  };
  for (const { start, bytes } of sds.runs.flatMap(inWords)) {
    skipTo(start);
    const changedCells = changed && ([changed[0] - start, changed[1] - start] as const);
    const label = bytes.length === sds.length ? 'buf' : `buf[${start}]`;
    fields.push({ name: 'buf', label, cells: bytes, tint: 'blue', isText: true, changedCells });
    offset = start + bytes.length;
  }
  skipTo(sds.length);
  return fields;
}

export function tailFields({ length, alloc, slackBytes }: SdsLayout, t: TFunction): ByteField[] {
  const spare = (name: string, count: number, tint: 'blue' | 'grey'): ByteField[] =>
    count > 0 ? [{ name, label: t(`parts.${name}`), cells: unused(count), tint }] : [];
  return [
    { name: 'zero', label: '\\0', cells: [0], tint: 'pink' },
    ...spare('free', alloc - length, 'blue'),
    ...spare('slack', slackBytes, 'grey'),
  ];
}
