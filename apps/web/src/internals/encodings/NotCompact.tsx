import type { Encodings } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import { WithCode } from '../../wording/WithCode.tsx';
import { hrefOfCarried } from '../carried.ts';
import type { Props } from './props.ts';

const FIGURE_OF = { hash: 'dictionary', set: 'dictionary', zset: 'skip-list', string: 'sds' } as const;

/** A key that has been converted, a string, or no key. */
export function NotCompact({
  view,
  picture,
  onCarry,
  t,
}: Props & { view: Encodings.ConvertedView | undefined }): ReactElement {
  const { inHand, gauges, memoryBytes } = picture;
  const { key = '', type = 'none' } = inHand ?? {};
  const isDrawnElsewhere = type !== 'none' && type !== 'list';
  const wouldFit = gauges.every(({ value, limit }) => value <= limit);
  const conversion = view?.conversion;
  const told = view ? (wouldFit ? 'would-fit' : 'too-big') : isDrawnElsewhere ? 'string' : 'none';
  return (
    <section className="encodings-panel" data-panel="not-compact">
      {view && (
        <ol className="encodings-stages">
          <li data-past>
            <code>{type === 'set' ? 'intset' : 'listpack'}</code>
            {conversion && <small>{t('bytes-before', { bytes: conversion.fromBytes })}</small>}
          </li>
          <li aria-current>
            <code>{inHand?.encoding}</code>
            <small>{t('bytes-now', { bytes: memoryBytes })}</small>
          </li>
        </ol>
      )}
      {conversion && <p>{t(`converted.${conversion.reason}`)}</p>}
      <p>
        <WithCode>{t(`not-compact.${told}`)}</WithCode>
      </p>
      {isDrawnElsewhere && (
        <a
          className="button"
          href={hrefOfCarried(FIGURE_OF[type])}
          onClick={() => onCarry(FIGURE_OF[type], { key, type })}
        >
          {t(`go-to.${FIGURE_OF[type]}`)}
        </a>
      )}
    </section>
  );
}
