import type { DrawnScan } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import { binary, bitCountOf } from './bits.ts';
import type { Props } from './props.ts';

const percent = (share: number): string => `${share * 100}%`;

/** Both tables get the same width, so a bucket lies over those that it splits into. */
function Order({ scan, table, summary }: { scan: DrawnScan; table: number; summary: string }): ReactElement {
  const order = scan.orders[table] ?? [];
  return (
    <div className="dict-order mono">
      <span>ht[{table}]</span>
      <div data-cells={order.length}>
        <i style={{ left: percent(scan.start), width: percent(Math.max(0, scan.reached - scan.start)) }} />
        {order.map((bucket) => (
          <span key={bucket}>{bucket}</span>
        ))}
        {order.length === 0 && <span>{summary}</span>}
      </div>
    </div>
  );
}

export function ScanCard({ picture: { scan, tables }, t }: Props): ReactElement {
  if (!scan) {
    return (
      <section className="dict-card dict-scan">
        <h2>{t('scan.title')}</h2>
        <p>{t('scan.idle')}</p>
      </section>
    );
  }
  const { cursor, isDone, start, givenCount, repeatedCount, awaitedCount } = scan;
  const bitCount = Math.max(bitCountOf(Math.max(...tables.map(({ size }) => size))), cursor.toString(2).length);
  const bits = binary(cursor, bitCount);
  const share = Math.max(0, scan.reached - start);
  const awaited = !isDone ? 'awaited' : start === 0 ? 'missed' : 'before';
  return (
    <section className="dict-card dict-scan">
      <h2>
        {t('scan.title')}{' '}
        <span className="mono">
          {isDone ? t('scan.done') : t('scan.cursor', { cursor, bits, reversed: [...bits].reverse().join('') })}
        </span>
      </h2>
      {tables.map(({ size }, table) => (
        <Order
          key={size}
          scan={scan}
          table={table}
          summary={t('scan.share', { size, read: Math.floor(share * size) })}
        />
      ))}
      <p className="dict-tally">
        <span data-given="1">{t('scan.given', { count: givenCount })}</span>
        <span data-given="2">{t('scan.repeated', { count: repeatedCount })}</span>
        <span data-given="0">{t(`scan.${awaited}`, { count: awaitedCount })}</span>
      </p>
    </section>
  );
}
