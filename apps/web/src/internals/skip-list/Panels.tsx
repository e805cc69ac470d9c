import type { ListView, PackedView } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { scoreText } from './caption.ts';

interface EntriesProps {
  entries: PackedView['entries'];
  size: number;
  asked?: string;
  t: TFunction;
}

export function Entries({ entries, size, asked, t }: EntriesProps): ReactNode {
  return (
    <ul className="skip-entries">
      {entries.map(({ member, score }, index) => (
        <li key={index} className="mono" data-asked={member === asked || undefined}>
          <b title={member}>{member}</b> {scoreText(score)}
        </li>
      ))}
      {size > entries.length && <li className="skip-more muted">{t('more', { rest: size - entries.length })}</li>}
    </ul>
  );
}

export function Dictionary({ view: { dictionary, size }, t }: { view: ListView; t: TFunction }): ReactNode {
  const { asked, entries, bucketCount } = dictionary;
  const isBeyond = !entries.some(({ member }) => member === asked?.member);
  const shown = isBeyond && asked?.score !== undefined ? [...entries, { ...asked, score: asked.score }] : entries;
  return (
    <section className="skip-dictionary">
      <p className="eyebrow">{t('dictionary.title')}</p>
      <Entries entries={shown} size={size} asked={asked?.member} t={t} />
      <p className="muted">
        {asked && asked.score === undefined
          ? t('dictionary.missing', { member: asked.member })
          : t('dictionary.note', { buckets: bucketCount })}
      </p>
    </section>
  );
}

/** The spans of the links followed, and what they add up to. */
export function Sum({ view: { trail }, t }: { view: ListView; t: TFunction }): ReactNode {
  const { hops, outcome, hopCount } = trail;
  const earlier = hops[0] ? hops[0].at - hops[0].span : 0;
  const total = hops.at(-1)?.at ?? 0;
  const terms = [...(earlier > 0 ? [earlier] : []), ...hops.map(({ span }) => span)];
  return (
    <section>
      <p className="eyebrow">{t('sum.title')}</p>
      <p className="skip-sum mono">{terms.length > 1 ? `${terms.join(' + ')} = ${total}` : total}</p>
      <p className="muted">
        {outcome?.kind === 'arrived'
          ? t('sum.rank', { at: total, rank: total - 1 })
          : t(hopCount > 0 ? 'sum.passed' : 'sum.none', { at: total })}
      </p>
    </section>
  );
}

const KEYS = ['followed', 'refused', 'changed', 'backward'];

export function Legend({ t }: { t: TFunction }): ReactNode {
  return (
    <ul className="bench-legend muted">
      <li>
        <span className="skip-cell">3</span>
        {t('legend.span')}
      </li>
      {KEYS.map((key) => (
        <li key={key}>
          <svg width="24" height="8" aria-hidden="true" className="skip-link" data-mark={key}>
            <path d="M2 4H22" />
            <polygon points={key === 'backward' ? '0,4 5,0.5 5,7.5' : '24,4 19,0.5 19,7.5'} />
          </svg>
          {t(`legend.${key}`)}
        </li>
      ))}
    </ul>
  );
}
