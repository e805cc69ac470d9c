import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { LESSONS } from './catalogue.ts';
import { useClassroom, useHrefOf } from './classroom.ts';
import type { Route } from './route.ts';

const NextInPlaylist = lazy(async () => ({ default: (await import('../course/InPlaylist.tsx')).NextInPlaylist }));

export function NextLesson({ route }: { route: Route }): ReactElement {
  const { t } = useTranslation();
  const list = useClassroom((classroom) => classroom.list);
  const hrefOf = useHrefOf();
  if (list !== null) {
    return (
      <Suspense>
        <NextInPlaylist route={route} list={list} />
      </Suspense>
    );
  }
  const lesson = LESSONS.find(
    (next, index) => LESSONS[index - 1] === route.lesson && next.shelf === route.lesson.shelf,
  );
  return (
    <a className="button primary" href={lesson ? hrefOf({ lesson }) : '#/course'}>
      {t(lesson ? (lesson.shelf === 'lessons' ? 'lesson.next-lesson' : 'lesson.next-replay') : 'lesson.to-course')}
    </a>
  );
}
