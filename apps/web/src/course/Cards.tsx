import type { ReactElement, ReactNode } from 'react';
import { useCourseMessages } from './words.ts';

interface CardsProps {
  title: string;
  about?: string;
  done: number;
  of: number;
  children: ReactNode;
}

export function Cards({ title, about, done, of, children }: CardsProps): ReactElement {
  return (
    <>
      <h2>
        {title} <small className={done === of ? 'good' : 'muted'}>{`${done}/${of}`}</small>
      </h2>
      {about && <p className="muted">{about}</p>}
      <div className="course-cards">{children}</div>
    </>
  );
}

interface CardProps {
  href: string;
  mark: ReactNode;
  title: string;
  isDone: boolean;
  children: ReactNode;
}

export function Card({ href, mark, title, isDone, children }: CardProps): ReactElement {
  const t = useCourseMessages();
  return (
    <a className={isDone ? 'course-card done' : 'course-card'} href={href}>
      <span className="course-mark mono">{mark}</span>
      <strong>{title}</strong>
      {isDone && (
        <span className="good" role="img" aria-label={t('map.done')}>
          ✓
        </span>
      )}
      <span className="course-about">{children}</span>
    </a>
  );
}
