import '../course/course.css';
import './search.css';
import { type ReactElement, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { wordProblem } from '../i18n/simulator.ts';
import { Header } from '../shell/Header.tsx';
import { useHash } from '../shell/use-hash.ts';
import { Comparison } from './Comparison.tsx';
import { hrefOf, readChoices } from './choices.ts';
import { Finds } from './Finds.tsx';
import { useSearchMessages } from './messages.ts';
import { useSearch } from './store.ts';
import { stop } from './work.ts';

function leave(): void {
  stop();
  useSearch.setState({ trouble: null });
}

export function SearchPage(): ReactElement {
  const t = useSearchMessages();
  const hash = useHash();
  const { choices, ignored } = useMemo(() => readChoices(hash), [hash]);
  // Another promise is read from the same runs, so only that choice lets a search go on.
  const searched = hrefOf({ ...choices, promise: 'expectations' });
  useEffect(() => (searched ? leave : undefined), [searched]);
  const Sheet = choices.sheet === 'compare' ? Comparison : Finds;
  return (
    <div className="app course search">
      <title>{`${t(`${choices.sheet}.tab`)} · Slotscope`}</title>
      <Header />
      <div className="course-scroll" key={choices.sheet}>
        <nav className="course-tabs" aria-label={t('tabs')}>
          {(['finds', 'compare'] as const).map((sheet) => (
            <a key={sheet} href={hrefOf({ ...choices, sheet })} aria-current={sheet === choices.sheet && 'page'}>
              {t(`${sheet}.tab`)}
            </a>
          ))}
        </nav>
        <main className="course-sheet">
          <h1>{t(`${choices.sheet}.title`)}</h1>
          <p className="course-lead">{t(`${choices.sheet}.lead`)}</p>
          {ignored.length > 0 && (
            <p className="course-note" role="alert">
              {t('ignored', { parts: ignored.join(', ') })}
            </p>
          )}
          <Trouble />
          <Sheet choices={choices} />
        </main>
      </div>
    </div>
  );
}

function Trouble(): ReactElement | null {
  const { t } = useTranslation();
  const trouble = useSearch((search) => search.trouble);
  if (!trouble) return null;
  return (
    <p className="course-note search-trouble" role="alert" ref={bringIntoView}>
      {'message' in trouble
        ? trouble.message
        : trouble.problems.map((problem) => t('sandbox.flaw', wordProblem(problem))).join('\n')}
    </p>
  );
}

const bringIntoView = (note: HTMLElement | null): void => void note?.scrollIntoView({ block: 'nearest' });
