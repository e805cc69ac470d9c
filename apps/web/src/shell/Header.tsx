import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage, LANGUAGES } from '../i18n/index.ts';
import { LESSONS, type LessonEntry, SHELVES } from '../lessons/catalogue.ts';
import { hrefOf, LARGEST_SEED, type Route } from '../lessons/route.ts';
import { useLesson } from '../lessons/store.ts';
import { Icon } from './Icon.tsx';
import { usePage } from './page.ts';
import { SeedField } from './SeedField.tsx';
import { Shortcuts } from './Shortcuts.tsx';
import { ThemeButton } from './ThemeButton.tsx';

export function Header({ children }: { children?: ReactNode }): ReactElement {
  const { t, i18n } = useTranslation();
  const page = usePage();
  const route = useLesson((lesson) => lesson.route);
  return (
    <header className="header">
      <span className="brand">Slotscope</span>
      {SHELVES.map((shelf) => (
        <ShelfMenu key={shelf} shelf={shelf} current={route?.lesson} />
      ))}
      <a className={page === 'sandbox' ? 'shelf-menu current' : 'shelf-menu'} href="#/sandbox">
        {t('sandbox.name')}
      </a>
      <span className="header-gap" />
      {children}
      {route && <Seed route={route} />}
      <span className="header-buttons">
        <Shortcuts />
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

function ShelfMenu({
  shelf,
  current,
}: {
  shelf: LessonEntry['shelf'];
  current: LessonEntry | undefined;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className={current?.shelf === shelf ? 'shelf-menu current' : 'shelf-menu'}>
        {t(`header.${shelf}`)} <Icon shape="open" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="popover" align="start" sideOffset={8} collisionPadding={8}>
        {LESSONS.filter((lesson) => lesson.shelf === shelf).map((lesson) => (
          <DropdownMenu.Item key={lesson.folder} asChild>
            <a className="menu-item" href={hrefOf({ lesson })} aria-current={lesson === current}>
              {shelf === 'lessons' && <span className="lesson-number mono muted">{lesson.number}</span>}
              {t(`lesson-titles.${lesson.folder}`)}
            </a>
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

function Seed({ route }: { route: Route }): ReactElement {
  return <SeedField largest={LARGEST_SEED} onChoose={(seed) => location.assign(hrefOf({ ...route, seed }))} />;
}
