import type { ReactNode } from 'react';
import { formatCount } from '../../wording/format.ts';
import './byte-strip.css';

/** A byte, a byte whose content means nothing (`null`), or a run that is left out. */
export type Cell = number | null | { elided: number; onOpen?(): void };

export type Mark = 'changed' | 'visited' | undefined;

export interface ByteField {
  /** For tests and styles, as `data-field`. */
  name: string;
  label?: string;
  /** What the bytes mean, shown under them. */
  value?: ReactNode;
  cells: readonly Cell[];
  tint?: 'blue' | 'green' | 'purple' | 'pink' | 'grey' | 'none';
  /** Shows each printable byte's character under it. */
  isText?: boolean;
  mark?: Mark;
  /** The cells that changed, where not all did: from the first index up to the second. */
  changedCells?: readonly [number, number] | undefined;
}

/** Fields that belong together, such as the parts of one entry. They wrap as one. */
export interface ByteGroup {
  name: string;
  label?: ReactNode;
  fields: readonly ByteField[];
  mark?: Mark;
}

/** Bytes in hex, in labelled fields, which wrap to fit. */
export function ByteStrip({ label, parts }: { label: string; parts: readonly (ByteField | ByteGroup)[] }): ReactNode {
  return (
    <ol className="byte-strip" aria-label={label}>
      {parts.map((part, place) =>
        'fields' in part ? <Group key={place} {...part} /> : <Field key={place} {...part} />,
      )}
    </ol>
  );
}

function Group({ name, label, fields, mark }: ByteGroup): ReactNode {
  return (
    <li className="byte-group" data-group={name} data-mark={mark}>
      <ByteStrip label={name} parts={fields} />
      {label !== undefined && <span className="byte-group-label">{label}</span>}
    </li>
  );
}

function Field({ name, label, value, cells, tint = 'grey', isText, mark, changedCells }: ByteField): ReactNode {
  const [from, to] = changedCells ?? [0, 0];
  return (
    <li className="byte-field" data-field={name} data-tint={tint} data-mark={mark}>
      {label !== undefined && <span className="byte-label">{label}</span>}
      <span className="byte-cells">
        {cells.map((cell, place) => (
          <CellBox key={place} cell={cell} isText={isText} isChanged={place >= from && place < to} />
        ))}
      </span>
      {value !== undefined && <span className="byte-value">{value}</span>}
    </li>
  );
}

const isPrintable = (byte: number): boolean => byte > 0x20 && byte < 0x7f;

function CellBox({
  cell,
  isText,
  isChanged,
}: {
  cell: Cell;
  isText: boolean | undefined;
  isChanged: boolean;
}): ReactNode {
  const mark = isChanged ? 'changed' : undefined;
  if (cell === null) return <span className="byte" data-unused />;
  if (typeof cell === 'number') {
    return (
      <span className="byte" data-mark={mark} data-text={isText || undefined}>
        <span className="byte-hex">{cell.toString(16).padStart(2, '0')}</span>
        {isText && isPrintable(cell) && <span className="byte-character">{String.fromCharCode(cell)}</span>}
      </span>
    );
  }
  const Tag = cell.onOpen ? 'button' : 'span';
  return (
    <Tag className="byte byte-elided" data-mark={mark} type={cell.onOpen && 'button'} onClick={cell.onOpen}>
      … {formatCount(cell.elided)} B
    </Tag>
  );
}
