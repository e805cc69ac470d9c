import type { Encodings } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import { WithCode } from '../../wording/WithCode.tsx';
import type { Props } from './props.ts';

const FIGURE_OF: Record<string, string> = { hash: 'dictionary', set: 'dictionary', zset: 'skip-list', string: 'sds' };

/** A key that has been converted, a string, or no key. */
export function NotCompact({ view, picture, t }: Props & { view: Encodings.ConvertedView | undefined }): ReactElement {
  const { inHand, gauges, memoryBytes } = picture;
  const figure = inHand && FIGURE_OF[inHand.type];
  const wouldFit = gauges.every(({ value, limit }) => value <= limit);
  const conversion = view?.conversion;
  const told = view ? (wouldFit ? 'would-fit' : 'too-big') : figure ? 'string' : 'none';
  return (
    <section className="encodings-panel" data-panel="not-compact">
      {view && (
        <ol className="encodings-stages">
          <li data-past>
            <code>{inHand?.type === 'set' ? 'intset' : 'listpack'}</code>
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
      {figure && (
        <a className="button" href={`#/internals/${figure}`}>
          {t(`go-to.${figure}`)}
        </a>
      )}
    </section>
  );
}
