import './progress.css';
import { AlertDialog } from 'radix-ui';
import { type ReactElement, useRef, useState } from 'react';
import { CHALLENGES } from '../challenges/catalogue.ts';
import { runName } from '../lessons/note-progress.ts';
import { download } from '../shell/download.ts';
import { addProgress, resetProgress, useProgress } from './progress.ts';
import { encodeProgress, type Refusal, readProgressFile } from './progress-format.ts';
import { COURSE, RUNS } from './runs.ts';
import { useCourseMessages } from './words.ts';

export function ProgressPage(): ReactElement {
  const t = useCourseMessages();
  const progress = useProgress();
  const picker = useRef<HTMLInputElement>(null);
  const [imported, setImported] = useState<{ name: string; refusal?: Refusal }>();
  const importFile = async (file: File): Promise<void> => {
    const read = await readProgressFile(file);
    if (!('cause' in read)) addProgress(read);
    setImported({ name: file.name, refusal: 'cause' in read ? read : undefined });
  };
  const exportFile = (): void =>
    download('slotscope-progress.json', new Blob([encodeProgress(progress)], { type: 'application/json' }));
  const tallies = {
    lessons: COURSE.map(({ path }) => progress.finished[path]),
    twists: RUNS.filter(({ twist }) => twist).map((run) => progress.finished[runName(run)]),
    predictions: Object.values(progress.predictions).map(({ right }) => right),
    challenges: CHALLENGES.map(({ number }) => progress.challenges[number]),
  };
  return (
    <>
      <h1>{t('progress.title')}</h1>
      <p className="course-lead">{t('progress.lead')}</p>
      <dl className="course-tallies">
        {Object.entries(tallies).map(([name, all]) => (
          <div key={name}>
            <dt>{t(`progress.${name}`)}</dt>
            <dd>{`${all.filter(Boolean).length}/${all.length}`}</dd>
          </div>
        ))}
      </dl>
      <div className="course-row">
        <button type="button" className="button primary" onClick={exportFile}>
          {t('progress.export')}
        </button>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          {t('progress.import')}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void importFile(target.files[0]);
            // So that the same file, once mended, can be chosen again.
            target.value = '';
          }}
        />
        <Reset onReset={() => setImported(undefined)} />
      </div>
      {imported?.refusal && (
        <p className="course-note" role="alert">
          {t('file.refused', { name: imported.name })}{' '}
          {t(`file.${imported.refusal.cause}`, { detail: imported.refusal.detail, ...imported.refusal.versions })}
        </p>
      )}
      <p className="good" role="status">
        {imported && !imported.refusal && t('file.merged', { name: imported.name })}
      </p>
    </>
  );
}

function Reset({ onReset }: { onReset(): void }): ReactElement {
  const t = useCourseMessages();
  return (
    <AlertDialog.Root>
      <AlertDialog.Trigger className="button quiet">{t('progress.reset')}</AlertDialog.Trigger>
      <AlertDialog.Overlay className="course-veil" />
      <AlertDialog.Content className="popover course-dialog">
        <AlertDialog.Title>{t('progress.reset-ask')}</AlertDialog.Title>
        <AlertDialog.Description>{t('progress.reset-warning')}</AlertDialog.Description>
        <div className="course-row">
          <AlertDialog.Cancel className="button primary">{t('progress.keep')}</AlertDialog.Cancel>
          <AlertDialog.Action
            className="button broken"
            onClick={() => {
              resetProgress();
              onReset();
            }}
          >
            {t('progress.erase')}
          </AlertDialog.Action>
        </div>
      </AlertDialog.Content>
    </AlertDialog.Root>
  );
}

export function StorageTrouble(): ReactElement | null {
  const t = useCourseMessages();
  const { trouble, versions } = useProgress();
  return (
    trouble && (
      <p className="course-note screen-only" role="alert">
        {t(`storage.${trouble}`, { ...versions })}
      </p>
    )
  );
}
