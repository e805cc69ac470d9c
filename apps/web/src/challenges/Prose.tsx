import type { ReactElement } from 'react';
import Markdown from 'react-markdown';

export function Prose({ children }: { children: string }): ReactElement {
  return (
    <div className="challenge-prose">
      <Markdown>{children}</Markdown>
    </div>
  );
}
