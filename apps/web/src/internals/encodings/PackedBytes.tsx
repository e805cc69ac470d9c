import type { Encodings } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { type ByteField, type ByteGroup, ByteStrip, type Cell, type Mark } from '../parts/ByteStrip.tsx';
import { cellsOf } from './props.ts';

const TERMINATOR = 0xff;

interface PackedBytesProps {
  name: 'listpack' | 'ziplist';
  packed: Encodings.Packed;
  /** Members and their values come by turns. */
  isPaired?: boolean;
  markOf?(index: number): Mark;
  onOpen(index: number, byte: number): void;
  t: TFunction;
}

export function PackedBytes(props: PackedBytesProps): ReactElement {
  const { name, packed, t } = props;
  const { span, header, byteLength, tailOffset, entries } = packed;
  const field = (label: string, bytes: string, value?: number): ByteField => ({
    name: label,
    label,
    value,
    cells: cellsOf(bytes),
  });
  const [size, count] = [header.slice(0, 4), header.slice(-2)];
  const fields =
    name === 'listpack'
      ? [field('bytes', size, byteLength), field('count', count, span.count)]
      : [
          field('zlbytes', size, byteLength),
          field('zltail', header.slice(4, 8), tailOffset),
          field('zllen', count, span.count),
        ];
  const parts = [
    { name: 'header', fields },
    ...skipped(span.first, t),
    ...entries.map((entry) => entryGroup(entry, props)),
    ...skipped(span.count - span.end, t),
    { name: 'end', fields: [{ name: 'end', label: 'end', value: '\u00a0', cells: [TERMINATOR] }] },
  ];
  return <ByteStrip label={t(`panels.${name}.name`)} parts={parts} />;
}

/** Stands for the entries that are out of view. */
export function skipped(count: number, t: TFunction): ByteField[] {
  return count > 0 ? [{ name: 'skipped', value: t('more', { more: count }), cells: [] }] : [];
}

function entryGroup(entry: Encodings.PackedEntry, { name, isPaired, markOf, onOpen }: PackedBytesProps): ByteGroup {
  const { index, text, isInteger, data, dataOffset, dataBytes, link } = entry;
  const tint = isPaired && index % 2 === 1 ? 'green' : 'blue';
  const elided = (count: number, nearest: number): Cell[] =>
    count > 0 ? [{ elided: count, onOpen: () => onOpen(index, nearest) }] : [];
  const dataEnd = dataOffset + data.length;
  const cells = [...elided(dataOffset, dataOffset - 1), ...cellsOf(data), ...elided(dataBytes - dataEnd, dataEnd)];
  const shown = isInteger ? text : `"${text}"`;
  const encoding: ByteField = { name: 'encoding', label: 'enc', cells: cellsOf(entry.encoding) };
  const body: ByteField[] =
    dataBytes === 0
      ? [{ ...encoding, value: shown, tint }]
      : [
          { ...encoding, value: isInteger ? `i${8 * dataBytes}` : dataBytes },
          { name: 'data', label: 'data', value: shown, cells, tint, isText: !isInteger },
        ];
  const linkName = name === 'listpack' ? 'backlen' : 'prevlen';
  const isStale = link.value !== link.due;
  const linkField: ByteField = {
    name: linkName,
    label: linkName,
    value: isStale ? <b className="broken">{`${link.value}≠${link.due}`}</b> : link.value,
    cells: cellsOf(link.bytes),
    tint: 'purple',
  };
  const fields = name === 'listpack' ? [...body, linkField] : [linkField, ...body];
  return { name: `entry ${index}`, label: index, fields, mark: markOf?.(index) };
}
