import { lazy, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActPanel } from '../controls/ActPanel.tsx';
import { ShareBar } from '../share/ShareBar.tsx';
import { Header } from '../shell/Header.tsx';
import { RunStatus } from './RunStatus.tsx';
import { useSandbox } from './store.ts';
import { TabGroup } from './TabGroup.tsx';
import { Workspace } from './Workspace.tsx';

const TOOLS = {
  act: ActPanel,
  console: lazy(async () => ({ default: (await import('../console/Console.tsx')).Console })),
  setup: lazy(async () => ({ default: (await import('../controls/SetupPanel.tsx')).SetupPanel })),
  steps: lazy(async () => ({ default: (await import('../controls/StepsPanel.tsx')).StepsPanel })),
};

const MORE_VIEWS = {
  editor: lazy(async () => ({ default: (await import('../editor/Editor.tsx')).Editor })),
};

export function SandboxPage(): ReactElement {
  const { t } = useTranslation();
  const title = useSandbox(({ scenario }) => scenario?.title);
  const isOpen = useSandbox(({ scenario }) => scenario !== null);
  return (
    <div className="app">
      <title>{`${title || t('sandbox.name')} · Slotscope`}</title>
      <Header>{isOpen && <ShareBar />}</Header>
      <Workspace moreViews={MORE_VIEWS}>
        <TabGroup choice="tool" tabs={TOOLS} />
      </Workspace>
      <RunStatus />
    </div>
  );
}
