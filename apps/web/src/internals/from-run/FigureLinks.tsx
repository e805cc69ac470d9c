import './links.css';
import type { ReactElement } from 'react';
import { useFromRunMessages } from './messages.ts';

/** The figures that carry on from a lesson. */
export function FigureLinks({ figures }: { figures: readonly string[] }): ReactElement {
  const t = useFromRunMessages();
  return (
    <section className="figure-links">
      <h2 className="eyebrow">{t('further.title')}</h2>
      {figures.map((name) => (
        <a key={name} href={`#/internals/${name}`}>
          {t(`further.${name}`)} →
        </a>
      ))}
    </section>
  );
}
