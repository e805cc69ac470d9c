import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Inspector } from '../inspector/Inspector.tsx';
import { RecordingContext } from '../player/hooks.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { Header } from '../shell/Header.tsx';
import { PanelTabs } from '../shell/PanelTabs.tsx';
import { Stage } from '../stage/Stage.tsx';
import { Timeline } from '../timeline/Timeline.tsx';
import { Transport } from '../timeline/Transport.tsx';
import { LessonPanel } from './LessonPanel.tsx';
import { hrefOf, type Problem, type Route } from './route.ts';
import { useLesson } from './store.ts';

export function LessonPage(): ReactElement {
  const route = useLesson((lesson) => lesson.route);
  const problem = useLesson((lesson) => lesson.problem);
  const recording = usePlayer((player) => player.recording);
  return (
    <div className="app">
      <Header />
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

function Workspace({ route }: { route: Route }): ReactElement {
  const { t } = useTranslation();
  const panel = useSelection((selection) => selection.panel);
  return (
    <main className="workspace" data-panel={panel}>
      <title>{`${t(`${route.lesson.folder}:title`)} · Slotscope`}</title>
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
          <p role="alert">{t(`problem.${problem.problem}`, { detail: problem.detail })}</p>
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
