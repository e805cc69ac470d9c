import { Tabs } from 'radix-ui';
import type { ComponentType, MouseEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BranchCount } from '../branches/BranchCount.tsx';
import { useSelection } from '../player/selection.ts';
import { Guard } from '../shell/Guard.tsx';

/** Radix moves the focus by script, which a browser takes for the keyboard's doing. */
export function focusWithoutRing({ currentTarget }: MouseEvent<HTMLElement>): void {
  currentTarget.focus({ focusVisible: false });
}

interface TabGroupProps {
  choice: 'tool' | 'view';
  tabs: Record<string, ComponentType>;
  extra?: ReactElement;
}

export function TabGroup({ choice, tabs, extra }: TabGroupProps): ReactElement {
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
          <Guard failure={t('not-shown')}>
            <Content />
          </Guard>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
