import './shell.css';
import { lazy, type ReactElement, Suspense } from 'react';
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
  const Page = PAGES[usePage()];
  return (
    <Suspense>
      <Page />
    </Suspense>
  );
}
