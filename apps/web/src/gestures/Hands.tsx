import { type ReactElement, type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { useSelectedHost } from '../player/selection.ts';
import { useScenario } from '../sandbox/store.ts';
import type { StageView } from '../stage/Stage.tsx';
import { Healers } from './Healers.tsx';
import { HostMenu } from './HostMenu.tsx';
import { useHands } from './hint.ts';
import { offersFor } from './offers.ts';
import { Preview } from './Preview.tsx';
import { useDrag } from './use-drag.ts';

function hostOf({ target }: SyntheticEvent): string | undefined {
  return (target as Element).closest<SVGElement>('[data-host]')?.dataset.host;
}

/** Lets the reader act on the drawing inside it. */
export function Hands({ view, children }: { view: StageView; children: ReactNode }): ReactElement {
  const { width, height, scrolls, hosts } = view.layout;
  const surface = useRef<HTMLDivElement>(null);
  const drag = useDrag(view);
  const isDragging = useHands(({ gesture }) => gesture !== undefined);
  const selected = useSelectedHost();
  const [pointed, setPointed] = useState<string>();
  const [opened, setOpened] = useState<string>();
  const scenario = useScenario();
  const hasMenu = (name?: string): boolean => !!name && hosts.has(name) && offersFor(name, view, scenario).length > 0;
  const host = [opened, pointed, selected].find(hasMenu);

  const openMenu = (event: SyntheticEvent): void => {
    const name = hostOf(event);
    if (!hasMenu(name)) return;
    event.preventDefault();
    setOpened(name);
  };
  return (
    <div className="hands" onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens on behalf of the cards inside it */}
      <div
        ref={surface}
        className={scrolls ? 'surface scrolls' : 'surface'}
        {...drag}
        onPointerOver={(event) => setPointed(hostOf(event))}
        onFocus={(event) => setPointed(hostOf(event))}
        onContextMenu={openMenu}
        onKeyDown={(event) => event.key.toLowerCase() === 'm' && !event.ctrlKey && !event.metaKey && openMenu(event)}
      >
        {children}
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: a title would be a tooltip over the whole stage */}
        <svg className="overlay" viewBox={`0 0 ${width} ${height}`}>
          <Healers view={view} />
          <Preview view={view} />
        </svg>
      </div>
      {host && !isDragging && (
        <HostMenu
          key={host}
          host={host}
          view={view}
          isOpen={opened === host}
          onOpenChange={(isOpen) => setOpened(isOpen ? host : undefined)}
          onClosed={() =>
            surface.current
              ?.querySelector<SVGElement>(`[data-host="${CSS.escape(host)}"]`)
              ?.focus({ preventScroll: true })
          }
        />
      )}
    </div>
  );
}
