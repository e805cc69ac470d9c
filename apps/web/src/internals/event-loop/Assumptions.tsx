import type { ReactNode } from 'react';
import { micros, size } from './format.ts';
import type { LoopProps } from './moves.ts';

const RULES = ['latency', 'blocking', 'sockets', 'order', 'absent'] as const;

export function Assumptions({ picture, t }: LoopProps): ReactNode {
  const { costsNs, sizesBytes } = picture.assumptions;
  const figures = [
    ...Object.entries(costsNs).map(([name, ns]) => [name, micros(ns)]),
    ...Object.entries(sizesBytes).map(([name, bytes]) => [name, size(bytes)]),
  ];
  return (
    <details className="loop-assumptions">
      <summary>
        <b>{t('assumptions.label')}</b> {t('assumptions.lead')} <u>{t('assumptions.open')}</u>
      </summary>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{t(`assumptions.${name}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <ul>
        {RULES.map((rule) => (
          <li key={rule}>{t(`assumptions.rules.${rule}`)}</li>
        ))}
      </ul>
    </details>
  );
}
