import type { DrawnTable } from '@slotscope/sim-core/internals';
import { type ReactElement, useState } from 'react';
import type { Props } from './props.ts';

type SummaryProps = Props & { table: DrawnTable; name: string; rehashIndex: number };

/** A large table at a glance, with a slider over it that chooses the buckets in detail. */
export function TableSummary({ table, name, rehashIndex, zoom, onZoom, t }: SummaryProps): ReactElement {
  const { size, summary, buckets } = table;
  // At least a key for each bucket, so that a sparse table looks it.
  const tallest = Math.max(size / summary.length, ...summary);
  const bars = summary.map((count, run) => `M${run + 0.1} 1h0.8v${-count / tallest}h-0.8z`).join('');
  // The picture follows the zoom a moment later, and the thumb must not wait for it.
  const [asked, setAsked] = useState<number>();
  if (asked !== undefined && asked === zoom?.bucket) setAsked(undefined);
  const first = asked ?? buckets[0]?.index ?? 0;
  const range = t('table.window', { first, last: first + buckets.length - 1 });
  return (
    <div className="dict-summary">
      <svg viewBox={`0 0 ${summary.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        {rehashIndex > 0 && <rect width={(rehashIndex / size) * summary.length} height={1} />}
        <path d={bars} />
      </svg>
      <input
        type="range"
        aria-label={t('table.zoom', { name })}
        aria-valuetext={range}
        min={0}
        max={size - buckets.length}
        step={buckets.length}
        value={first}
        onChange={({ target: { valueAsNumber: bucket } }) => {
          setAsked(bucket);
          onZoom({ bucket });
        }}
        onBlur={() => setAsked(undefined)}
      />
      <p>
        {range} · {t('table.bar', { count: size / summary.length })}
      </p>
    </div>
  );
}
