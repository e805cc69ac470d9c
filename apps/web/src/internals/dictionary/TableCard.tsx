import type { DrawnBucket } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { binary, bitCountOf } from './bits.ts';
import type { Props } from './props.ts';
import { TableSummary } from './TableSummary.tsx';

const ROWS = 16;
const COVER_MARKS = { all: '✓', part: '◐', none: '' };

interface RowProps {
  bucket: DrawnBucket;
  /** 0 where the index is too long to give in binary too. */
  bitCount: number;
  rehashIndex: number;
  t: TFunction;
}

function Row({ bucket, bitCount, rehashIndex, t }: RowProps): ReactElement {
  const { index, chain, entriesLeftOut, isInHand, covered } = bucket;
  return (
    <li data-bucket={index} data-in-hand={isInHand} data-moved={index < rehashIndex} data-covered={covered}>
      {bitCount > 0 && <span className="dict-binary">{binary(index, bitCount)}</span>}
      <span className="dict-index">{index}</span>
      <span className="dict-slot" role="img" aria-label={t(`covered.${covered}`)}>
        {COVER_MARKS[covered]}
      </span>
      <span className="dict-chain">
        {chain.map(({ name, isInHand, timesGiven }, place) => (
          <span key={`${name} ${place}`} className="dict-link">
            <span className="dict-entry" title={name} data-in-hand={isInHand} data-given={Math.min(timesGiven, 2)}>
              {name}
            </span>
            {timesGiven > 1 && <b className="between">×{timesGiven}</b>}
          </span>
        ))}
        {entriesLeftOut > 0 && <span className="muted">+{entriesLeftOut}</span>}
        {index === rehashIndex && <span className="dict-next">◂ rehashidx</span>}
      </span>
    </li>
  );
}

export function TableCard(props: Props & { index: number }): ReactElement {
  const { picture, index, t } = props;
  const table = picture.tables[index];
  const name = `ht[${index}]`;
  if (!table?.size) {
    return (
      <section className="dict-card dict-absent" data-table={index}>
        <h2>
          <code>{name}</code> <span>NULL</span>
        </h2>
        <p>{t(index === 0 ? 'table.unborn' : 'table.idle')}</p>
      </section>
    );
  }
  const { size, used, buckets, summary } = table;
  const rehashIndex = index === 0 ? picture.rehashIndex : -1;
  const bitCount = summary.length > 0 ? 0 : bitCountOf(size);
  const columns = [buckets.slice(0, ROWS), buckets.slice(ROWS)].filter(({ length }) => length > 0);
  return (
    <section className="dict-card" data-table={index} data-columns={columns.length}>
      <h2>
        <code>{name}</code> <span>{t('table.counts', { size, count: used })}</span>
      </h2>
      {summary.length > 0 && <TableSummary {...props} table={table} name={name} rehashIndex={rehashIndex} />}
      <div className="dict-columns mono" style={{ '--digits': String(size - 1).length } as object}>
        {columns.map((column) => (
          <ol key={column[0]?.index}>
            {column.map((bucket) => (
              <Row key={bucket.index} bucket={bucket} bitCount={bitCount} rehashIndex={rehashIndex} t={t} />
            ))}
          </ol>
        ))}
      </div>
    </section>
  );
}
