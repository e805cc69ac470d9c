import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage, LANGUAGES } from '../i18n/index.ts';
import { LESSONS } from '../lessons/catalogue.ts';
import { hrefOf, LARGEST_SEED, type Route } from '../lessons/route.ts';
import { useLesson } from '../lessons/store.ts';
import { usePlayer } from '../player/store.ts';
import { Icon } from './Icon.tsx';
import { Shortcuts } from './Shortcuts.tsx';

export function Header(): ReactElement {
  const { t, i18n } = useTranslation();
  const route = useLesson((lesson) => lesson.route);
  return (
    <header className="header">
      <span className="brand">Slotscope</span>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="lessons-menu">
          {t('header.lessons')} <Icon shape="open" />
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className="popover" align="start" sideOffset={8} collisionPadding={8}>
          {LESSONS.map((lesson) => (
            <DropdownMenu.Item key={lesson.folder} asChild>
              <a className="menu-item" href={hrefOf({ lesson })} aria-current={lesson === route?.lesson}>
                <span className="lesson-number mono muted">{lesson.number}</span>
                {t(`${lesson.folder}:title`)}
              </a>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Root>
      <span className="header-gap" />
      {route && <Seed route={route} />}
      <Shortcuts />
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
  const { t } = useTranslation();
  const result = usePlayer(({ recording }) => recording?.result);
  return (
    <form
      className="seed mono muted"
      action={(form) => {
        location.hash = hrefOf({ ...route, seed: Number(form.get('seed')) });
      }}
    >
      <label title={t('header.seed-hint')}>
        {t('header.seed')}{' '}
        <input
          key={result?.seed}
          name="seed"
          type="number"
          required
          min={0}
          max={LARGEST_SEED}
          defaultValue={result?.seed}
        />
      </label>
      <span className="run-hash" title={t('header.hash-hint')}>
        {t('header.hash')} <span data-testid="run-hash">{result?.hash}</span>
      </span>
    </form>
  );
}
