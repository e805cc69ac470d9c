import { lazy, type ReactElement, Suspense } from 'react';
import type { AnswerProps } from './Answer.tsx';

const Answer = lazy(async () => ({ default: (await import('./Answer.tsx')).Answer }));

/** The chains of causes behind something. The code that finds them loads at the first question. */
export function Why(props: AnswerProps): ReactElement {
  return (
    <Suspense>
      <Answer {...props} />
    </Suspense>
  );
}
