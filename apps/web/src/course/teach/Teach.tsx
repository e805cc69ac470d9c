import './teach.css';
import { sum } from 'd3-array';
import type { ReactElement } from 'react';
import { useClassroom } from '../../lessons/classroom.ts';
import { Line } from '../../lessons/Narration.tsx';
import { OpenLessonFile } from '../../lessons/OpenLessonFile.tsx';
import { TableHead } from '../../shell/TableHead.tsx';
import { hrefInList } from '../playlist.ts';
import { findRun } from '../runs.ts';
import { OUTLINE_WORDS, useCourseMessages, useRunTitle } from '../words.ts';
import { CLASS_LIST, CLASS_PLAN, CLASS_RUNS } from './class-plan.ts';
import { PlaylistEditor } from './PlaylistEditor.tsx';
import { ListActions } from './PlaylistPage.tsx';

const bringIntoView = (section: HTMLElement | null): void => section?.scrollIntoView();

export function Teach(): ReactElement {
  const t = useCourseMessages();
  const list = useClassroom((classroom) => classroom.list);
  return (
    <>
      <h1>{t('teach.title')}</h1>
      <p className="course-lead">{t('teach.lead')}</p>
      <section>
        <h2>{t('teach.route')}</h2>
        <ListActions runs={CLASS_RUNS} isEditable />
        <Timetable />
      </section>
      <section ref={list === null ? null : bringIntoView}>
        <h2>{t('teach.playlist')}</h2>
        <PlaylistEditor list={list} />
      </section>
      <section>
        <h2>{t('teach.presenting')}</h2>
        <p className="course-narrow">{t('teach.presenting-about')}</p>
        <p className="course-narrow muted">{t('presenter.keys')}</p>
      </section>
      <section>
        <h2>{t('teach.own')}</h2>
        <p className="course-narrow">{t('teach.own-about')}</p>
        <OpenLessonFile />
      </section>
    </>
  );
}

function Timetable(): ReactElement {
  const t = useCourseMessages();
  const titleOf = useRunTitle();
  return (
    <table className="course-table timetable">
      <TableHead columns={['starts', 'minutes', 'what'].map((column) => t(`teach.${column}`))} />
      <tbody>
        {CLASS_PLAN.map((slot, index) => {
          const start = sum(CLASS_PLAN.slice(0, index), ({ minutes }) => minutes);
          const run = 'lesson' in slot && findRun(`lesson/${slot.lesson}`);
          return (
            <tr key={start}>
              <td className="mono">{`${Math.floor(start / 60)}:${`${start % 60}`.padStart(2, '0')}`}</td>
              <td className="mono">{slot.minutes}</td>
              <td>
                {'talk' in slot && t(`teach.talk.${slot.talk}`)}
                {run && (
                  <>
                    <a href={hrefInList(run, CLASS_LIST)}>{`${run.lesson.number}. ${titleOf(run)}`}</a>{' '}
                    <span className="muted">
                      <Line folder={OUTLINE_WORDS} message={`${run.lesson.folder}.question`} />
                    </span>
                  </>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
