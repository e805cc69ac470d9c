import type { ReactElement } from 'react';
import { binary, bitCountOf } from './bits.ts';
import type { Props } from './props.ts';

/** Shown above the widest mask, to make plain that they are cut off. */
const SPARE_BITS = 3;

export function HashCard({ picture: { sought, tables }, t }: Props): ReactElement {
  const sizes = tables.map(({ size }) => size).filter((size) => size > 0);
  const widest = bitCountOf(Math.max(1, ...sizes));
  return (
    <section className="dict-card dict-hash">
      <h2>{t('hash.title')}</h2>
      {sought && sizes.length > 0 ? (
        <div className="dict-sum mono">
          <span title={sought.name}>hash({sought.name})</span>
          <span>
            <span className="muted">…{binary(sought.hash >>> widest, SPARE_BITS)}</span>
            <b>{binary(sought.hash, widest)}</b>
          </span>
          <span />
          {sizes.flatMap((size, table) => [
            <span key={`mask ${size}`}>& {size - 1}</span>,
            <b key={`bits ${size}`}>{binary(sought.hash, bitCountOf(size))}</b>,
            <span key={`bucket ${size}`}>
              → ht[{table}][{sought.hash & (size - 1)}]
            </span>,
          ])}
        </div>
      ) : (
        <p>{t('hash.idle')}</p>
      )}
      <p className="dict-small">{t('hash.differs')}</p>
    </section>
  );
}
