import './own/own-lesson.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useMessages } from '../i18n/index.ts';
import type { Words } from '../i18n/words.ts';
import { download } from '../shell/download.ts';
import { MESSAGES, NAMESPACE } from './own/messages.ts';

/** The manual opens with a whole lesson, which its tests play. */
async function saveExample(): Promise<void> {
  const { default: manual } = await import('../../../../docs/lessons.md?raw');
  const [, example = ''] = /```yaml\r?\n(.*?)```/s.exec(manual) ?? [];
  download('lesson-example.yaml', new Blob([example], { type: 'application/yaml' }));
}

/** Opens a teacher's lesson from its file or files, or lists its mistakes. */
export function OpenLessonFile(): ReactElement {
  const t = useMessages(NAMESPACE, MESSAGES);
  const picker = useRef<HTMLInputElement>(null);
  const opening = useRef<AbortController>(null);
  const [outcome, setOutcome] = useState<'checking' | { names: string; mistakes: Words }>();
  useEffect(() => () => opening.current?.abort(), []);

  const open = async (files: File[]): Promise<void> => {
    opening.current?.abort();
    opening.current = new AbortController();
    const { signal } = opening.current;
    setOutcome('checking');
    const mistakes = await (await import('./own/open-files.ts')).openLessonFiles(files, signal);
    if (signal.aborted) return;
    setOutcome(mistakes && { names: files.map(({ name }) => name).join(', '), mistakes });
  };
  return (
    <div className="open-lesson">
      <button type="button" className="button primary" onClick={() => picker.current?.click()}>
        {t('open')}
      </button>
      <button type="button" className="button" onClick={saveExample}>
        {t('example')}
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        data-testid="open-lesson"
        onChange={({ target }) => {
          if (target.files?.length) void open([...target.files]);
          // Otherwise choosing the same file again, once it is mended, is no change.
          target.value = '';
        }}
      />
      <span role="status" className="muted">
        {outcome === 'checking' && t('checking')}
      </span>
      {typeof outcome === 'object' && (
        <p role="alert">{`${t('refused', { names: outcome.names })}\n${outcome.mistakes()}`}</p>
      )}
    </div>
  );
}
