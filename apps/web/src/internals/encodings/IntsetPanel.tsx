import type { Encodings } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import { formatCount } from '../../wording/format.ts';
import { type ByteGroup, ByteStrip, type Mark } from '../parts/ByteStrip.tsx';
import { skipped } from './PackedBytes.tsx';
import { Overview, Panel } from './Panel.tsx';
import { cellsOf, type Props } from './props.ts';

const WIDTHS_BYTES = [2, 4, 8];

export function IntsetPanel({ view, step, onZoom, t }: Props & { view: Encodings.IntsetView }): ReactElement {
  const { span, header, widthBytes, byteLength, items } = view;
  const range = step?.kind === 'probe' ? step.range : undefined;
  const isInRange = (first: number, end: number): boolean => !range || (first <= range[1] && end > range[0]);
  const markOf = (first: number, end: number): Mark => {
    if (step?.kind === 'upgrade') return 'changed';
    if ((step?.kind !== 'probe' && step?.kind !== 'add') || step.index < first || step.index >= end) return undefined;
    return step.kind === 'add' ? 'changed' : 'visited';
  };
  const headerGroup: ByteGroup = {
    name: 'header',
    fields: [
      { name: 'encoding', label: 'encoding', value: widthBytes, cells: cellsOf(header.slice(0, 4)) },
      { name: 'length', label: 'length', value: span.count, cells: cellsOf(header.slice(4)) },
    ],
  };
  const groups = items.map(({ index, text, bytes }): ByteGroup => {
    const tint = isInRange(index, index + 1) ? 'blue' : 'none';
    const fields = [{ name: 'item', label: `[${index}]`, value: text, cells: cellsOf(bytes), tint } as const];
    return { name: `entry ${index}`, fields, mark: markOf(index, index + 1) };
  });
  const overview = (
    <Overview
      span={span}
      markOf={(first, end) => (range && isInRange(first, end) ? 'visited' : markOf(first, end))}
      onChoose={(index) => onZoom({ index })}
      t={t}
    />
  );
  return (
    <Panel name="intset" bytes={byteLength} overview={overview} t={t}>
      <ByteStrip
        label={t('panels.intset.name')}
        parts={[headerGroup, ...skipped(span.first, t), ...groups, ...skipped(span.count - span.end, t)]}
      />
      <ol className="encodings-stages">
        {WIDTHS_BYTES.map((width) => {
          const bound = 1n << BigInt(8 * width - 1);
          return (
            <li key={width} aria-current={width === widthBytes} data-past={width < widthBytes || undefined}>
              <code>int{8 * width}_t</code>
              <small>{t('up-to', { most: formatCount(bound - 1n) })}</small>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
