import '../lessons/lesson.css';
import '../course/course.css';
import './internals.css';
import { lazy, type ReactElement, Suspense } from 'react';
import { Header } from '../shell/Header.tsx';
import { useHash } from '../shell/use-hash.ts';
import { CarriedSheet } from './CarriedSheet.tsx';
import { carriedAt } from './carried.ts';
import { FIGURE_NAMES, useInternalsMessages } from './catalogue.ts';
import { FigureCards } from './FigureCards.tsx';
import { FigureSheet } from './FigureSheet.tsx';
import { STEPPING_KEYS } from './stepping.ts';

const KeyPage = lazy(async () => ({ default: (await import('./from-run/KeyPage.tsx')).KeyPage }));

/** `#/internals/skip-list`, the list at `#/internals`, or with `?node=…` a key from a run. */
export function InternalsPage(): ReactElement {
  const t = useInternalsMessages();
  const hash = useHash();
  const query = /\?(.*)/.exec(hash)?.[1] ?? '';
  const wanted = hash.replace(/^#(\/|%2F)?internals\/?|\/?(\?.*)?$/gi, '');
  const name = FIGURE_NAMES.find((known) => known === wanted);
  const isOfKey = wanted === 'key' || new URLSearchParams(query).has('node');
  const carried = carriedAt(hash);
  const own = name ? <FigureSheet name={name} /> : <Contents isLost={wanted !== ''} />;
  const sheet = carried ? <CarriedSheet {...carried} /> : own;
  return (
    <div className="app internals">
      <title>{`${t(name ? `names.${name}` : 'title')} · Slotscope`}</title>
      <Header stepping={name && STEPPING_KEYS} />
      <div className="internals-scroll">
        <nav className="course-tabs" aria-label={t('tabs')}>
          {FIGURE_NAMES.map((other) => (
            <a key={other} href={`#/internals/${other}`} aria-current={other === name && 'page'}>
              {t(`names.${other}`)}
            </a>
          ))}
        </nav>
        <Suspense>{isOfKey ? <KeyPage key={query} query={query} /> : sheet}</Suspense>
      </div>
    </div>
  );
}

function Contents({ isLost }: { isLost: boolean }): ReactElement {
  const t = useInternalsMessages();
  return (
    <main className="course-sheet internals-contents">
      <h1>{t('title')}</h1>
      <p className="course-lead">{t('lead')}</p>
      {isLost && (
        <p className="course-note" role="alert">
          {t('no-figure')}
        </p>
      )}
      <FigureCards />
    </main>
  );
}
