import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CHALLENGES, wordsOf } from '../challenges/catalogue.ts';
import { useInternalsMessages } from '../internals/catalogue.ts';
import { FigureCards } from '../internals/FigureCards.tsx';
import { LESSONS, type LessonEntry } from '../lessons/catalogue.ts';
import { Line } from '../lessons/Narration.tsx';
import { runName } from '../lessons/note-progress.ts';
import { hrefOf } from '../lessons/route.ts';
import { Card, Cards } from './Cards.tsx';
import { useProgress } from './progress.ts';
import { COURSE, lessonToContinue, missesOf } from './runs.ts';
import { OUTLINE_WORDS, useCourseMessages, useRunTitle } from './words.ts';

const PARTS = [...new Set(COURSE.map(({ part }) => part))];

const bringIntoView = (section: HTMLElement | null): void => section?.scrollIntoView();

export function CourseMap({ from }: { from?: 'gallery' | 'challenges' }): ReactElement {
  const t = useCourseMessages();
  const { t: common } = useTranslation();
  const gallery = LESSONS.filter(({ shelf }) => shelf === 'gallery');
  return (
    <>
      <Welcome />
      {PARTS.map((part) => (
        <section key={part}>
          <Shelf title={common(`part.${part}`)} lessons={COURSE.filter((lesson) => lesson.part === part)} />
        </section>
      ))}
      <section ref={from === 'challenges' ? bringIntoView : null}>
        <Challenges />
      </section>
      <section>
        <Internals />
      </section>
      <section>
        <Searches />
      </section>
      <section ref={from === 'gallery' ? bringIntoView : null}>
        <Shelf title={common('header.gallery')} about={t('map.gallery')} lessons={gallery} />
      </section>
    </>
  );
}

function Welcome(): ReactElement {
  const t = useCourseMessages();
  const titleOf = useRunTitle();
  const progress = useProgress();
  const lesson = lessonToContinue(progress);
  const done = COURSE.filter(({ path }) => progress.finished[path]).length;
  const misses = missesOf(progress).length;
  const hasBegun = done > 0 || Object.keys(progress.predictions).length > 0;
  return (
    <>
      <h1>{t('map.title')}</h1>
      <p className="course-lead">{t('map.lead', { lessons: COURSE.length })}</p>
      <div className="course-row">
        {lesson && (
          <a className="button primary" href={hrefOf({ lesson })}>
            {t(hasBegun ? 'map.continue' : 'map.begin', { number: lesson.number, title: titleOf({ lesson }) })}
          </a>
        )}
        {misses > 0 && (
          <a className="button" href="#/course/review">
            {t('map.review', { count: misses })}
          </a>
        )}
        <span className="course-meter" aria-hidden="true">
          {COURSE.map(({ path }) => (
            <span key={path} className={progress.finished[path] && 'done'} />
          ))}
        </span>
        <span className="muted">{t('map.finished', { done, of: COURSE.length })}</span>
      </div>
    </>
  );
}

function Shelf({ title, about, lessons }: { title: string; about?: string; lessons: LessonEntry[] }): ReactElement {
  const t = useCourseMessages();
  const titleOf = useRunTitle();
  const finished = useProgress((progress) => progress.finished);
  return (
    <Cards title={title} about={about} done={lessons.filter(({ path }) => finished[path]).length} of={lessons.length}>
      {lessons.map((lesson) => {
        const { folder, path, shelf, number, twists } = lesson;
        const tried = twists.filter(({ id }) => finished[runName({ lesson, twist: id })]).length;
        return (
          <Card
            key={folder}
            href={hrefOf({ lesson })}
            mark={shelf === 'lessons' ? number : '▶'}
            title={titleOf({ lesson })}
            isDone={Boolean(finished[path])}
          >
            <Line folder={OUTLINE_WORDS} message={`${folder}.question`} />
            {twists.length > 0 && (finished[path] || tried > 0) && (
              <small className={tried === twists.length ? 'good' : 'between'}>
                {t('map.twists', { done: tried, of: twists.length })}
              </small>
            )}
          </Card>
        );
      })}
    </Cards>
  );
}

function Challenges(): ReactElement {
  const t = useCourseMessages();
  const { t: common, i18n } = useTranslation();
  const solved = useProgress((progress) => progress.challenges);
  const done = CHALLENGES.filter(({ number }) => solved[number]).length;
  return (
    <Cards title={common('header.challenges')} about={t('map.challenges')} done={done} of={CHALLENGES.length}>
      {CHALLENGES.map((challenge) => {
        const { number, par } = challenge;
        return (
          <Card
            key={number}
            href={`#/challenge/${number}`}
            mark={number}
            title={wordsOf(challenge, i18n.language).title}
            isDone={Boolean(solved[number])}
          >
            {solved[number] ? t('map.solved', { moves: solved[number].moves, par }) : t('map.par', { par })}
          </Card>
        );
      })}
    </Cards>
  );
}

function Internals(): ReactElement {
  const t = useInternalsMessages();
  return (
    <>
      <h2>{t('title')}</h2>
      <p className="muted">{t('lead')}</p>
      <FigureCards />
    </>
  );
}

function Searches(): ReactElement {
  const t = useCourseMessages();
  return (
    <>
      <h2>{t('map.search.title')}</h2>
      <p className="muted">{t('map.search.about')}</p>
      <div className="course-cards">
        <Card href="#/search" mark="✕" title={t('map.search.finds')} isDone={false}>
          {t('map.search.finds-about')}
        </Card>
        <Card href="#/search/compare" mark="≡" title={t('map.search.compare')} isDone={false}>
          {t('map.search.compare-about')}
        </Card>
      </div>
    </>
  );
}
