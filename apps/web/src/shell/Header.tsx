import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage, LANGUAGES } from '../i18n/index.ts';
import { useHrefOf } from '../lessons/classroom.ts';
import { LARGEST_SEED, type Route } from '../lessons/route.ts';
import { useLesson } from '../lessons/store.ts';
import { Navigation } from './Navigation.tsx';
import { usePage } from './page.ts';
import { SeedField } from './SeedField.tsx';
import { Shortcuts, type Stepping } from './Shortcuts.tsx';
import { ThemeButton } from './ThemeButton.tsx';

export function Header({ children, stepping }: { children?: ReactNode; stepping?: Stepping }): ReactElement {
  const { i18n } = useTranslation();
  const page = usePage();
  const route = useLesson((lesson) => lesson.route);
  return (
    <header className="header">
      <span className="brand">Slotscope</span>
      <Navigation />
      <span className="header-gap" />
      {children}
      {route && <Seed route={route} />}
      <span className="header-buttons">
        {/* These pages have no player, and need its keys for scrolling. */}
        {(stepping || !['course', 'search', 'internals'].includes(page)) && <Shortcuts stepping={stepping} />}
        <ThemeButton />
      </span>
      <span className="languages">
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <button
            key={code}
            type="button"
            lang={code}
            aria-pressed={i18n.language === code}
            onClick={() => chooseLanguage(code)}
          >
            {name}
          </button>
        ))}
      </span>
    </header>
  );
}

function Seed({ route }: { route: Route }): ReactElement {
  const hrefOf = useHrefOf();
  return <SeedField largest={LARGEST_SEED} onChoose={(seed) => location.assign(hrefOf({ ...route, seed }))} />;
}
