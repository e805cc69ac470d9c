import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useWords } from '../i18n/index.ts';
import { Inspector } from '../inspector/Inspector.tsx';
import { RecordingContext } from '../player/hooks.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { Header } from '../shell/Header.tsx';
import { PanelTabs } from '../shell/PanelTabs.tsx';
import { Stage } from '../stage/Stage.tsx';
import { Timeline } from '../timeline/Timeline.tsx';
import { Transport } from '../timeline/Transport.tsx';
import { setPresenting, useClassroom } from './classroom.ts';
import { LessonPanel } from './LessonPanel.tsx';
import { hrefOf, type Problem, type Route } from './route.ts';
import { useLesson } from './store.ts';

const Presenter = lazy(async () => ({ default: (await import('../course/presenter/Presenter.tsx')).Presenter }));

export function LessonPage(): ReactElement {
  const route = useLesson((lesson) => lesson.route);
  const problem = useLesson((lesson) => lesson.problem);
  const recording = usePlayer((player) => player.recording);
  return (
    <div className="app">
      <Header>{route && !problem && <Presenting route={route} />}</Header>
      {route && !problem ? (
        <RecordingContext value={recording}>
          <Workspace key={hrefOf(route)} route={route} />
        </RecordingContext>
      ) : (
        <Notice problem={problem} />
      )}
    </div>
  );
}

function Presenting({ route }: { route: Route }): ReactElement {
  const { t } = useTranslation();
  const presenting = useClassroom((classroom) => classroom.presenting);
  return presenting ? (
    <Suspense>
      <Presenter route={route} />
    </Suspense>
  ) : (
    <button type="button" className="button quiet present" onClick={() => setPresenting(route, true)}>
      {t('header.present')}
    </button>
  );
}

function Workspace({ route }: { route: Route }): ReactElement {
  const { t } = useTranslation();
  const words = useWords(route.lesson.folder);
  const panel = useSelection((selection) => selection.panel);
  return (
    <main className="workspace" data-panel={panel}>
      <title>{`${words('title')} · Slotscope`}</title>
      <section className="lesson" aria-label={t('panel.lesson')}>
        <LessonPanel route={route} />
      </section>
      <Stage />
      <Inspector />
      <Transport />
      <PanelTabs side="lesson" />
      <Timeline />
    </main>
  );
}

function Notice({ problem }: { problem: Problem | null }): ReactElement {
  const { t } = useTranslation();
  return (
    <main className="notice">
      {problem ? (
        <>
          <p role="alert">{t(`problem.${problem.problem}`, { detail: problem.detail() })}</p>
          <a className="button primary" href="./">
            {t('problem.start-over')}
          </a>
        </>
      ) : (
        <p className="muted">{t('loading')}</p>
      )}
    </main>
  );
}
