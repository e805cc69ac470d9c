import './sandbox.css';
import { Tabs } from 'radix-ui';
import { type ComponentType, lazy, type MouseEvent, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { BranchCount } from '../branches/BranchCount.tsx';
import { ActPanel } from '../controls/ActPanel.tsx';
import { HandsOnStage } from '../gestures/HandsOnStage.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { RecordingContext } from '../player/hooks.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { ShareBar } from '../share/ShareBar.tsx';
import { Header } from '../shell/Header.tsx';
import { PanelTabs } from '../shell/PanelTabs.tsx';
import { SandboxTimeline } from '../timeline/SandboxTimeline.tsx';
import { Transport } from '../timeline/Transport.tsx';
import { RunStatus } from './RunStatus.tsx';
import { useSandbox } from './store.ts';
import { UndoButtons } from './UndoButtons.tsx';

const TOOLS = {
  act: ActPanel,
  console: lazy(async () => ({ default: (await import('../console/Console.tsx')).Console })),
  setup: lazy(async () => ({ default: (await import('../controls/SetupPanel.tsx')).SetupPanel })),
  steps: lazy(async () => ({ default: (await import('../controls/StepsPanel.tsx')).StepsPanel })),
};

const VIEWS = {
  stage: HandsOnStage,
  diagram: lazy(async () => ({ default: (await import('../diagram/Diagram.tsx')).Diagram })),
  log: lazy(async () => ({ default: (await import('../log/Log.tsx')).Log })),
  keys: lazy(async () => ({ default: (await import('../keyspace/Keyspace.tsx')).Keyspace })),
  lua: lazy(async () => ({ default: (await import('../scripts/Scripts.tsx')).Scripts })),
  compare: lazy(async () => ({ default: (await import('../branches/Compare.tsx')).Compare })),
  editor: lazy(async () => ({ default: (await import('../editor/Editor.tsx')).Editor })),
};

export function SandboxPage(): ReactElement {
  const { t } = useTranslation();
  const title = useSandbox(({ scenario }) => scenario?.title);
  const isOpen = useSandbox(({ scenario }) => scenario !== null);
  const recording = usePlayer((player) => player.recording);
  const panel = useSelection((selection) => selection.panel);
  return (
    <div className="app">
      <title>{`${title || t('sandbox.name')} · Slotscope`}</title>
      <Header>{isOpen && <ShareBar />}</Header>
      {isOpen ? (
        <RecordingContext value={recording}>
          <main className="workspace sandbox" data-panel={panel}>
            <TabGroup choice="tool" tabs={TOOLS} />
            <TabGroup choice="view" tabs={VIEWS} extra={<UndoButtons />} />
            <Inspector />
            <Transport />
            <PanelTabs side="tools" />
            <SandboxTimeline />
          </main>
        </RecordingContext>
      ) : (
        <main className="notice muted">{t('loading')}</main>
      )}
      <RunStatus />
    </div>
  );
}

/** Radix moves the focus by script, which a browser takes for the keyboard's doing. */
function focusWithoutRing({ currentTarget }: MouseEvent<HTMLElement>): void {
  currentTarget.focus({ focusVisible: false });
}

interface TabGroupProps {
  choice: 'tool' | 'view';
  tabs: Record<string, ComponentType>;
  extra?: ReactElement;
}

function TabGroup({ choice, tabs, extra }: TabGroupProps): ReactElement {
  const { t } = useTranslation();
  const chosen = useSelection((selection) => selection[choice]);
  return (
    <Tabs.Root
      className={`${choice}s`}
      value={chosen}
      onValueChange={(name) => useSelection.setState({ [choice]: name })}
    >
      <div className="tab-bar">
        <Tabs.List className="tab-list" aria-label={t(`panel.${choice}s`)}>
          {Object.keys(tabs).map((name) => (
            <Tabs.Trigger key={name} value={name} onMouseDown={focusWithoutRing}>
              {t(`sandbox.${choice}.${name}`)}
              {name === 'compare' && <BranchCount />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {extra}
      </div>
      {Object.entries(tabs).map(([name, Content]) => (
        <Tabs.Content key={name} value={name} className="tab-content">
          <Suspense>
            <Content />
          </Suspense>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
