import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { toggled } from '../player/selection.ts';
import { Icon } from '../shell/Icon.tsx';
import { hostName } from '../wording/format.ts';
import { KINDS, type Kind } from './kinds.ts';

interface Filters {
  hiddenKinds: readonly Kind[];
  /** Null leaves the choice to the diagram. */
  chosenHosts: readonly string[] | null;
}

export const useFilters = create<Filters>(() => ({ hiddenKinds: ['gossip', 'routine'], chosenHosts: null }));

const stayOpen = (event: Event): void => event.preventDefault();

export function KindChips(): ReactElement {
  const { t } = useTranslation();
  const hidden = useFilters(({ hiddenKinds }) => hiddenKinds);
  return (
    <div className="diagram-kinds">
      {KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          className="chip"
          aria-pressed={!hidden.includes(kind)}
          title={t(`diagram.kind-hint.${kind}`)}
          onClick={() => useFilters.setState({ hiddenKinds: toggled(hidden, kind) })}
        >
          {t(kind === 'votes' || kind === 'routine' ? `diagram.${kind}` : `traffic.${kind}`)}
        </button>
      ))}
    </div>
  );
}

export function HostMenu({ all, shown }: Record<'all' | 'shown', readonly string[]>): ReactElement {
  const { t } = useTranslation();
  const choose = (chosenHosts: Filters['chosenHosts']): void => useFilters.setState({ chosenHosts });
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="chip diagram-hosts">
        {t('diagram.hosts', { shown: shown.length, all: all.length })} <Icon shape="open" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="popover diagram-host-menu" align="end" sideOffset={6} collisionPadding={8}>
        <DropdownMenu.Item className="menu-item" onSelect={() => choose(null)}>
          {t('diagram.busiest')}
        </DropdownMenu.Item>
        <DropdownMenu.Item className="menu-item" onSelect={() => choose(all)}>
          {t('diagram.all')}
        </DropdownMenu.Item>
        {all.map((host) => (
          <DropdownMenu.CheckboxItem
            key={host}
            className="menu-item"
            checked={shown.includes(host)}
            disabled={shown.length === 1 && shown.includes(host)}
            onSelect={stayOpen}
            onCheckedChange={() => choose(toggled(shown, host))}
          >
            {hostName(host)}
            <DropdownMenu.ItemIndicator aria-hidden="true">✓</DropdownMenu.ItemIndicator>
          </DropdownMenu.CheckboxItem>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
