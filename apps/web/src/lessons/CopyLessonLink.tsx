import './own/own-lesson.css';
import { type ReactElement, useState } from 'react';
import { useMessages } from '../i18n/index.ts';
import { MESSAGES, NAMESPACE } from './own/messages.ts';
import { hrefOf, type Route } from './route.ts';

/** Copies the address of a teacher's lesson, from its start and on the seed on show. */
export function CopyLessonLink({ route: { lesson, seed } }: { route: Route }): ReactElement {
  const t = useMessages(NAMESPACE, MESSAGES);
  const [outcome, setOutcome] = useState<'copied' | 'by-hand'>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.origin + location.pathname + hrefOf({ lesson, seed }));
      setOutcome('copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      setOutcome('by-hand');
    }
  };
  return (
    <div className="copy-lesson">
      <button type="button" className="button" onClick={copy}>
        {t('copy')}
      </button>
      <p role="status" className="muted">
        {outcome && t(outcome)}
      </p>
    </div>
  );
}
