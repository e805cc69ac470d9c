import './sandbox.css';
import { type ComponentType, lazy, type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { HandsOnStage } from '../gestures/HandsOnStage.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { RecordingContext } from '../player/hooks.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { PanelTabs } from '../shell/PanelTabs.tsx';
import { SandboxTimeline } from '../timeline/SandboxTimeline.tsx';
import { Transport } from '../timeline/Transport.tsx';
import { useSandbox } from './store.ts';
import { TabGroup } from './TabGroup.tsx';
import { UndoButtons } from './UndoButtons.tsx';
import { keepUnderstudy } from './understudy.ts';

const VIEWS = {
  stage: HandsOnStage,
  diagram: lazy(async () => ({ default: (await import('../diagram/Diagram.tsx')).Diagram })),
  log: lazy(async () => ({ default: (await import('../log/Log.tsx')).Log })),
  keys: lazy(async () => ({ default: (await import('../keyspace/Keyspace.tsx')).Keyspace })),
  lua: lazy(async () => ({ default: (await import('../scripts/Scripts.tsx')).Scripts })),
  compare: lazy(async () => ({ default: (await import('../branches/Compare.tsx')).Compare })),
};

interface WorkspaceProps {
  moreViews?: Record<string, ComponentType>;
  /** The side panel. */
  children: ReactNode;
}

/** The open scenario's run, with its views, inspector and timeline. */
export function Workspace({ moreViews, children }: WorkspaceProps): ReactElement {
  const { t } = useTranslation();
  const isOpen = useSandbox(({ scenario }) => scenario !== null);
  const recording = usePlayer((player) => player.recording);
  const panel = useSelection((selection) => selection.panel);
  useEffect(keepUnderstudy, []);
  if (!isOpen) return <main className="notice muted">{t('loading')}</main>;
  return (
    <RecordingContext value={recording}>
      <main className="workspace sandbox" data-panel={panel}>
        {children}
        <TabGroup choice="view" tabs={{ ...VIEWS, ...moreViews }} extra={<UndoButtons />} />
        <Inspector />
        <Transport />
        <PanelTabs side="tools" />
        <SandboxTimeline />
      </main>
    </RecordingContext>
  );
}
