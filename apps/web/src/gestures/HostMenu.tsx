import { DropdownMenu } from 'radix-ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useScenario } from '../sandbox/store.ts';
import { Icon } from '../shell/Icon.tsx';
import type { StageView } from '../stage/Stage.tsx';
import { hostName } from '../wording/format.ts';
import { type Offer, offersFor } from './offers.ts';

interface HostMenuProps {
  host: string;
  view: StageView;
  isOpen: boolean;
  onOpenChange(isOpen: boolean): void;
  /** Gives the focus back to the stage. */
  onClosed(): void;
}

/** The handle's middle is this many pixels inside the card's corner. */
const HANDLE_INSET = 9;

/** The handle on a host's card, and the menu that it opens. */
export function HostMenu({ host, view, isOpen, onOpenChange, onClosed }: HostMenuProps): ReactElement | undefined {
  const { t } = useTranslation();
  const { hosts, scale } = view.layout;
  const box = hosts.get(host);
  return (
    box && (
      <DropdownMenu.Root modal={false} open={isOpen} onOpenChange={onOpenChange}>
        <DropdownMenu.Trigger
          className="host-handle"
          style={{ left: box.x * scale + HANDLE_INSET, top: Math.max(box.y * scale, HANDLE_INSET) }}
          aria-label={t('hands.menu', { host: hostName(host) })}
          aria-keyshortcuts="M"
        >
          <Icon shape="more" />
        </DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content
            className="popover host-menu"
            align="start"
            sideOffset={4}
            collisionPadding={8}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (document.activeElement === document.body) onClosed();
            }}
          >
            <Pages host={host} view={view} />
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
    )
  );
}

/** Further choices replace the menu's lines, since a phone has no room for a menu beside a menu. */
function Pages({ host, view }: Pick<HostMenuProps, 'host' | 'view'>): ReactElement {
  const { t } = useTranslation();
  const scenario = useScenario();
  const [path, setPath] = useState<Extract<Offer, { choices: unknown }>[]>([]);
  const first = useRef<HTMLDivElement>(null);
  const hasTurned = useRef(false);
  useEffect(() => {
    hasTurned.current ||= path.length > 0;
    if (hasTurned.current) first.current?.focus();
  }, [path]);
  const turn = (event: Event, next: typeof path): void => {
    event.preventDefault();
    setPath(next);
  };
  return (
    <>
      <DropdownMenu.Label className="menu-title muted">
        {[hostName(host), ...path.map(({ text }) => text)].join(' › ')}
      </DropdownMenu.Label>
      {(path.at(-1)?.choices ?? offersFor(host, view, scenario)).map((offer, index) => (
        <DropdownMenu.Item
          key={offer.text}
          ref={index === 0 ? first : undefined}
          className="menu-item"
          // Or else letting go of the button that opened the menu would choose whatever appeared under it.
          onPointerUp={(event) => event.preventDefault()}
          onSelect={(event) => ('take' in offer ? offer.take() : turn(event, [...path, offer]))}
        >
          {offer.text}
        </DropdownMenu.Item>
      ))}
      {path.length > 0 && (
        <DropdownMenu.Item className="menu-item muted" onSelect={(event) => turn(event, path.slice(0, -1))}>
          {t('hands.back')}
        </DropdownMenu.Item>
      )}
    </>
  );
}
