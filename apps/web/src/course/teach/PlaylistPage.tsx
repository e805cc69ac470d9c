import type { ReactElement } from 'react';
import { useClassroom } from '../../lessons/classroom.ts';
import { Line } from '../../lessons/Narration.tsx';
import { runName } from '../../lessons/note-progress.ts';
import type { Route } from '../../lessons/route.ts';
import { Card } from '../Cards.tsx';
import { decodePlaylist, encodePlaylist, hrefInList, LONGEST_LIST, runsOf } from '../playlist.ts';
import { useProgress } from '../progress.ts';
import { OUTLINE_WORDS, useCourseMessages, useRunTitle } from '../words.ts';
import { CLASS_LIST } from './class-plan.ts';

/** What a playlist's link opens. */
export function PlaylistPage(): ReactElement {
  const t = useCourseMessages();
  const titleOf = useRunTitle();
  const list = useClassroom((classroom) => classroom.list) ?? CLASS_LIST;
  const finished = useProgress((progress) => progress.finished);
  const runs = runsOf(list);
  return (
    <div className="course-narrow">
      <h1>{t('playlist.title')}</h1>
      <ListTrouble list={list} />
      <ListActions runs={runs} first={runs.find((run) => !finished[runName(run)])} isEditable />
      <div className="course-cards playlist-cards">
        {runs.map((run, index) => (
          <Card
            key={runName(run)}
            href={hrefInList(run, list)}
            mark={index + 1}
            title={titleOf(run)}
            isDone={Boolean(finished[runName(run)])}
          >
            {!run.twist && <Line folder={OUTLINE_WORDS} message={`${run.lesson.folder}.question`} />}
          </Card>
        ))}
      </div>
    </div>
  );
}

/** Says why a link cannot be read, or what of it is left out. */
export function ListTrouble({ list }: { list: string }): ReactElement | false {
  const t = useCourseMessages();
  const playlist = decodePlaylist(list);
  const trouble =
    'cause' in playlist
      ? t(`playlist.refused.${playlist.cause}`, { most: LONGEST_LIST, ...playlist.versions })
      : playlist.unknown.length > 0
        ? t('playlist.unknown', { items: playlist.unknown.join(', ') })
        : playlist.runs.length === 0 && t('playlist.empty');
  return (
    trouble !== false && (
      <p className="course-note screen-only" role="alert">
        {trouble}
      </p>
    )
  );
}

interface ListActionsProps {
  runs: readonly Route[];
  /** Where a learner goes on. A presenter starts at the top. */
  first?: Route;
  isEditable?: boolean;
}

export function ListActions({ runs, first = runs[0], isEditable }: ListActionsProps): ReactElement | undefined {
  const t = useCourseMessages();
  const list = encodePlaylist(runs);
  return (
    first && (
      <div className="course-row">
        <a className="button primary" href={hrefInList(first, list)}>
          {t(first === runs[0] ? 'playlist.start' : 'playlist.continue')}
        </a>
        <a className="button" href={hrefInList(runs[0] ?? first, list, true)}>
          {t('playlist.present')}
        </a>
        <a className="button" href={hrefInList('handout', list)}>
          {t('playlist.handout')}
        </a>
        {isEditable && (
          <a className="button quiet" href={hrefInList('teach', list)}>
            {t('playlist.edit')}
          </a>
        )}
      </div>
    )
  );
}
