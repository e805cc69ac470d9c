import './links.css';
import type { ReactElement } from 'react';
import { useLesson } from '../../lessons/store.ts';
import { useCoarseTime } from '../../player/hooks.ts';
import { hrefOfKey } from './address.ts';
import { useFromRunMessages } from './messages.ts';

/** Opens in another tab, since a lesson that is left starts again from its first step. */
export function LessonKeyLink({ node, name }: { node: string; name: string }): ReactElement | null {
  const t = useFromRunMessages();
  const route = useLesson((lesson) => lesson.route);
  const atMs = useCoarseTime();
  if (!route || route.lesson.shelf === 'own' || route.key !== undefined) return null;
  const { lesson, twist, seed } = route;
  const source = { from: `${lesson.shelf}/${lesson.folder}`, twist, seed };
  return (
    <a className="key-link" href={hrefOfKey({ source, node, name, atMs })} target="_blank" rel="noopener">
      {t('link.in-memory')} ↗
    </a>
  );
}
