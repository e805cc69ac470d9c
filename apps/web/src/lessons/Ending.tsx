import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useWords } from '../i18n/index.ts';
import type { FigureName } from '../internals/catalogue.ts';
import { useHrefOf } from './classroom.ts';
import { Narration } from './Narration.tsx';
import { LONGEST_KEY, type Route } from './route.ts';
import { SandboxLink } from './SandboxLink.tsx';

const FigureLinks = lazy(async () => ({
  default: (await import('../internals/from-run/FigureLinks.tsx')).FigureLinks,
}));

/** By a lesson's folder, the figures of the Internals that carry on from it. */
const FIGURES_AFTER: Record<string, FigureName[]> = {
  '21-watchdog': ['timing-wheel'],
  '30-data-types': ['sds', 'encodings', 'dictionary', 'skip-list'],
  '31-transactions': ['event-loop'],
  '32-expiry-and-eviction': ['dictionary'],
};

/** What follows a lesson's last step: the belief that it tested, its twists, the sandbox, and the short answer. */
export function Ending({ route }: { route: Route }): ReactElement {
  const { t } = useTranslation();
  const hrefOf = useHrefOf();
  const { lesson, seed } = route;
  const words = useWords(lesson.folder);
  const twists = lesson.twists.filter(({ id, typedKey }) => typedKey !== undefined || id !== route.twist);
  const refuting = lesson.twists.filter(({ refutes }) => refutes).map(({ id }) => id);
  const figures = FIGURES_AFTER[lesson.folder];
  const testedIn = refuting.includes(route.twist ?? '') ? undefined : refuting[0];
  const answer = <Narration folder={lesson.folder} message="answer" />;
  return (
    <>
      <Belief folder={lesson.folder} testedIn={testedIn} />
      {twists.length > 0 && (
        <section className="twists">
          <h2 className="eyebrow">{t('lesson.twists', { count: twists.length })}</h2>
          {twists.map(({ id, typedKey }) => {
            const label = words(`twists.${id}`);
            return typedKey === undefined ? (
              <a key={id} className="option" href={hrefOf({ lesson, twist: id, seed })}>
                {label}
              </a>
            ) : (
              <KeyForm key={id} label={label} route={{ ...route, twist: id }} />
            );
          })}
        </section>
      )}
      {route.key === undefined && <SandboxLink route={route} />}
      {words('answer') && (
        <section className="short-answer">
          <h2 className="eyebrow">{t('lesson.interview')}</h2>
          {testedIn ? (
            <details>
              <summary className="muted">{t('lesson.interview-spoils')}</summary>
              {answer}
            </details>
          ) : (
            answer
          )}
        </section>
      )}
      <Suspense>{figures && <FigureLinks figures={figures} />}</Suspense>
    </>
  );
}

/** With `testedIn`, the verdict is left to that twist, whose prediction it would give away. */
export function Belief({ folder, testedIn }: { folder: string; testedIn?: string }): ReactElement | null {
  const { t } = useTranslation();
  const words = useWords(folder);
  if (!words('belief')) return null;
  return (
    <section className={testedIn ? 'belief open' : 'belief'}>
      <h2 className="eyebrow">
        {t('lesson.belief')} {!testedIn && <span className="broken">{t('lesson.belief-false')}</span>}
      </h2>
      <Narration folder={folder} message="belief" />
      {testedIn && <p className="between">{t('lesson.belief-open', { twist: words(`twists.${testedIn}`) })}</p>}
    </section>
  );
}

function KeyForm({ label, route }: { label: string; route: Route }): ReactElement {
  const { t } = useTranslation();
  const hrefOf = useHrefOf();
  const [key, setKey] = useState(route.key ?? '');
  return (
    <form
      className="key-form"
      onSubmit={(event) => {
        event.preventDefault();
        location.hash = hrefOf({ ...route, key });
      }}
    >
      <input
        className="field"
        aria-label={label}
        placeholder={label}
        value={key}
        maxLength={LONGEST_KEY}
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => setKey(target.value)}
      />
      <button type="submit" className="button">
        {t('lesson.route-key')}
      </button>
    </form>
  );
}
