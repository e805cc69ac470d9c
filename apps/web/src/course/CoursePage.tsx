import '../lessons/lesson.css';
import './course.css';
import { type ComponentType, lazy, type ReactElement, Suspense, useSyncExternalStore } from 'react';
import { Header } from '../shell/Header.tsx';
import { onHashChange } from '../shell/use-hash.ts';
import { CourseMap } from './CourseMap.tsx';
import { ProgressPage, StorageTrouble } from './ProgressPage.tsx';
import { useProgress } from './progress.ts';
import { Review } from './Review.tsx';
import { missesOf } from './runs.ts';
import { Handout } from './teach/Handout.tsx';
import { PlaylistPage } from './teach/PlaylistPage.tsx';
import { Teach } from './teach/Teach.tsx';
import { useCourseMessages } from './words.ts';

const TABS = ['map', 'review', 'glossary', 'locks', 'clients', 'teach', 'progress'] as const;

const SHEETS: Record<string, { tab: (typeof TABS)[number]; Sheet: ComponentType }> = {
  '': { tab: 'map', Sheet: CourseMap },
  lessons: { tab: 'map', Sheet: CourseMap },
  gallery: { tab: 'map', Sheet: () => <CourseMap from="gallery" /> },
  challenges: { tab: 'map', Sheet: () => <CourseMap from="challenges" /> },
  review: { tab: 'review', Sheet: Review },
  glossary: {
    tab: 'glossary',
    Sheet: lazy(async () => ({ default: (await import('./reference/Glossary.tsx')).Glossary })),
  },
  locks: { tab: 'locks', Sheet: lazy(async () => ({ default: (await import('./reference/Tables.tsx')).LocksTable })) },
  clients: {
    tab: 'clients',
    Sheet: lazy(async () => ({ default: (await import('./reference/Tables.tsx')).ClientsTable })),
  },
  teach: { tab: 'teach', Sheet: Teach },
  playlist: { tab: 'teach', Sheet: PlaylistPage },
  handout: { tab: 'teach', Sheet: Handout },
  progress: { tab: 'progress', Sheet: ProgressPage },
};

let visits = 0;
addEventListener('hashchange', () => visits++);

export function CoursePage(): ReactElement {
  const t = useCourseMessages();
  // A sheet may rewrite its own address as the reader types. Only going somewhere starts it afresh.
  const visit = useSyncExternalStore(onHashChange, () => visits);
  const name = location.hash.replace(/^#(\/|%2F)?course\/?|\/?(\?.*)?$/gi, '');
  const { tab, Sheet } = (Object.hasOwn(SHEETS, name) && SHEETS[name]) || { tab: undefined, Sheet: NoSuchSheet };
  const misses = useProgress((progress) => missesOf(progress).length);
  return (
    <div className="app course">
      <title>{`${t(`tab.${tab ?? 'map'}`)} · Slotscope`}</title>
      <Header />
      <div className="course-scroll" key={visit}>
        <nav className="course-tabs" aria-label={t('tabs')}>
          {TABS.map((other) => (
            <a
              key={other}
              href={other === 'map' ? '#/course' : `#/course/${other}`}
              aria-current={other === tab && 'page'}
            >
              {t(`tab.${other}`)}
              {other === 'review' && misses > 0 && <span className="course-count">{misses}</span>}
            </a>
          ))}
        </nav>
        <main className="course-sheet">
          <StorageTrouble />
          <Suspense>
            <Sheet />
          </Suspense>
        </main>
      </div>
    </div>
  );
}

function NoSuchSheet(): ReactElement {
  const t = useCourseMessages();
  return (
    <p className="course-note" role="alert">
      {t('no-page')}
    </p>
  );
}
