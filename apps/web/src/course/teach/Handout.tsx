import './handout.css';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useClassroom } from '../../lessons/classroom.ts';
import { itemOf, runsOf } from '../playlist.ts';
import { useQuestions } from '../questions.ts';
import { useCourseMessages, useRunTitle } from '../words.ts';
import { CLASS_LIST } from './class-plan.ts';
import { Answers, Questions } from './HandoutEntry.tsx';
import { ListTrouble } from './PlaylistPage.tsx';

const PARTS = ['questions', 'answers', 'notes'] as const;

export function Handout(): ReactElement {
  const t = useCourseMessages();
  const { t: common } = useTranslation();
  const titleOf = useRunTitle();
  const list = useClassroom((classroom) => classroom.list) ?? CLASS_LIST;
  const runs = useMemo(() => runsOf(list), [list]);
  const asked = useQuestions(runs);
  const [shown, setShown] = useState({ questions: true, answers: true, notes: false });
  const isReady = asked.length === runs.length;
  const entries = asked.flatMap((one, index) => ('questions' in one ? [{ ...one, place: index + 1 }] : []));
  return (
    <div className="handout" aria-busy={!isReady}>
      <ListTrouble list={list} />
      <div className="course-row screen-only">
        <button
          type="button"
          className="button primary"
          disabled={!isReady || runs.length === 0}
          onClick={() => print()}
        >
          {t('handout.print')}
        </button>
        {PARTS.map((part) => (
          <label key={part}>
            <input
              type="checkbox"
              checked={shown[part]}
              disabled={part === 'notes' && !shown.answers}
              onChange={({ target }) => setShown({ ...shown, [part]: target.checked })}
            />
            {t(`handout.with-${part}`)}
          </label>
        ))}
      </div>
      <p className="muted" role="status">
        {!isReady && t('handout.running', { done: asked.length, of: runs.length })}
      </p>
      {asked.map(
        (one) =>
          'error' in one && (
            <p key={itemOf(one.route)} className="course-note" role="alert">
              {titleOf(one.route)} · {common('problem.run-failed', { detail: one.error.message })}
            </p>
          ),
      )}
      {shown.questions && entries.length > 0 && (
        <section className="handout-questions">
          <h1>{t('handout.questions')}</h1>
          <p className="handout-name">{t('handout.name')}</p>
          <p className="muted">{t('handout.lead')}</p>
          {entries.map((entry) => (
            <Questions key={entry.place} {...entry} />
          ))}
        </section>
      )}
      {shown.answers && isReady && entries.length > 0 && (
        <section className="handout-answers">
          <h1>{t('handout.answers')}</h1>
          {entries.map((entry) => (
            <Answers key={entry.place} {...entry} hasNotes={shown.notes} />
          ))}
        </section>
      )}
    </div>
  );
}
