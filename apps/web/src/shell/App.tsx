import './shell.css';
import './header.css';
import { lazy, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Guard } from './Guard.tsx';
import { usePage } from './page.ts';

const PAGES = {
  lesson: lazy(async () => ({ default: (await import('../lessons/LessonPage.tsx')).LessonPage })),
  sandbox: lazy(async () => ({ default: (await import('../sandbox/SandboxPage.tsx')).SandboxPage })),
  challenge: lazy(async () => ({ default: (await import('../challenges/ChallengePage.tsx')).ChallengePage })),
  course: lazy(async () => ({ default: (await import('../course/CoursePage.tsx')).CoursePage })),
  search: lazy(async () => ({ default: (await import('../search/SearchPage.tsx')).SearchPage })),
  internals: lazy(async () => ({ default: (await import('../internals/InternalsPage.tsx')).InternalsPage })),
  embed: lazy(async () => ({ default: (await import('../share/EmbedPage.tsx')).EmbedPage })),
};

export function App(): ReactElement {
  const { t } = useTranslation();
  const page = usePage();
  const Page = PAGES[page];
  return (
    <Guard subject={page} failure={t('not-shown')} className="notice">
      <Page />
    </Guard>
  );
}
