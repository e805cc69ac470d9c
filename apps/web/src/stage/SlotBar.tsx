import type { SlotTable, World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSelectedHost } from '../player/selection.ts';
import { hostName } from '../wording/format.ts';
import { type Box, bottomOf, centreOf } from './geometry.ts';
import type { Layout } from './layout.ts';
import { ownersOf, SlotRuns } from './SlotRuns.tsx';
import { textWidth } from './text-width.ts';

/** The corner under the bar where it says whose belief it shows. */
export function beliefCaptionBox({ slotBar, fontSize }: Layout): Box {
  return { x: slotBar.x, y: bottomOf(slotBar) + 2, width: fontSize * 7.5, height: fontSize * 1.3 };
}

/** All 16384 slots: as the selected node believes them to be, or else as they are. */
export function SlotBar({ world, layout }: { world: World; layout: Layout }): ReactElement {
  const { t } = useTranslation();
  const believer = world.nodes.get(useSelectedHost() ?? '');
  const belief = believer?.slots ?? ownersOf(world);
  const { slotBar, slotX } = layout;
  const caption = beliefCaptionBox(layout);
  return (
    <g data-testid="slot-bar">
      <rect className="slot-track" rx={3} {...slotBar} />
      {belief.length === 0 && (
        <text className="muted small" textAnchor="middle" {...centreOf(slotBar)}>
          {t('stage.no-owners')}
        </text>
      )}
      <SlotRuns world={world} belief={belief} box={slotBar} />
      {layout.tiles.has(belief[0]?.node ?? '') && <RunOwners belief={belief} layout={layout} />}
      <RunEnds world={world} belief={belief} layout={layout} />
      {world.migrations.map(({ slot }) => (
        <rect
          key={slot}
          className="moving-slot"
          x={slotX(slot) - 4}
          y={slotBar.y - 4}
          width={8}
          height={slotBar.height + 8}
          rx={3}
        />
      ))}
      {believer && (
        <text className="muted small" x={caption.x} y={centreOf(caption).y}>
          {t('stage.as-believed', { name: hostName(believer.name) })}
        </text>
      )}
    </g>
  );
}

/** Colours repeat among many shards, so each run names its owner if it has room. */
function RunOwners({ belief, layout }: { belief: SlotTable; layout: Layout }): ReactElement[] {
  const { slotBar, slotX, fontSize } = layout;
  return belief
    .filter(({ first, last, node }) => slotX(last) - slotX(first) > textWidth(node, fontSize) + 3)
    .map(({ first, last, node }) => (
      <text
        key={first}
        className="run-ends small"
        x={slotX((first + last) / 2)}
        y={centreOf(slotBar).y}
        textAnchor="middle"
      >
        {node}
      </text>
    ));
}

/** Each run's first and last slot, where there is room and no moving slot's marker is in the way. */
function RunEnds({ world, belief, layout }: { world: World; belief: SlotTable; layout: Layout }): ReactElement[] {
  const { slotBar, slotX, fontSize } = layout;
  const width = textWidth('00000', fontSize);
  return belief
    .filter(({ first, last }) => slotX(last) - slotX(first) > 3 * width)
    .flatMap(({ first, last }) => [
      { slot: first, x: slotX(first) + 8, anchor: 'start' as const },
      { slot: last, x: slotX(last) - 8, anchor: 'end' as const },
    ])
    .filter(({ x }) => world.migrations.every(({ slot }) => Math.abs(slotX(slot) - x) > width))
    .map(({ slot, x, anchor }) => (
      <text key={slot} className="run-ends small" x={x} y={centreOf(slotBar).y} textAnchor={anchor}>
        {slot}
      </text>
    ));
}
