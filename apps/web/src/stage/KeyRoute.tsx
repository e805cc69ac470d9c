import { ownerOf, type World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { crc16, hashedPart, SLOT_COUNT } from 'redisson-ts/core';
import { useSelection } from '../player/selection.ts';
import { formatHex } from '../wording/format.ts';
import { type Box, bottomOf, centreOf, pathOf } from './geometry.ts';
import { type Layout, routeBoxes } from './layout.ts';
import { Pressable } from './Pressable.tsx';
import { ownersOf } from './SlotRuns.tsx';
import { shardStyle } from './shard-colour.ts';
import { fitText } from './text-width.ts';

interface RoutedKey {
  key: string;
  slot: number;
}

export function hashedBytes(key: string): Uint8Array {
  return hashedPart(new TextEncoder().encode(key));
}

/** Key → CRC16 → slot, with a line down to that slot on the bar. */
export function KeyRoute({ world, layout, routed }: { world: World; layout: Layout; routed: RoutedKey }): ReactElement {
  const { t } = useTranslation();
  const crcOpen = useSelection((selection) => selection.crcOpen);
  const { key, slot } = routed;
  const [keyBox, crcBox, slotBox] = routeBoxes(layout, key, slot);
  const start = { x: centreOf(slotBox).x, y: bottomOf(slotBox) };
  const end = { x: layout.slotX(slot), y: layout.slotBar.y };
  return (
    <g className="key-route" data-testid="key-route" style={shardStyle(world, ownerOf(ownersOf(world), slot))}>
      <path className="slot-pointer" d={pathOf([start, { ...start, y: end.y }, { ...end, y: start.y }, end])} />
      <Cell box={keyBox} name={t('stage.key')} value={fitText(key, layout.fontSize, keyBox.width - layout.fontSize)} />
      <Pressable aria-expanded={crcOpen} onPress={() => useSelection.setState({ crcOpen: !crcOpen })}>
        <title>{t('crc.open')}</title>
        <Cell box={crcBox} name="CRC16" value={formatHex(crc16(hashedBytes(key)))} />
      </Pressable>
      <g className="slot-cell">
        <Cell box={slotBox} name={`mod ${SLOT_COUNT}`} value={`${slot}`} />
      </g>
      {[crcBox, slotBox].map((box) => (
        <text key={box.x} className="muted" x={box.x - layout.fontSize * 0.65} y={centreOf(box).y} textAnchor="middle">
          ›
        </text>
      ))}
    </g>
  );
}

function Cell({ box, name, value }: { box: Box; name: string; value: string }): ReactElement {
  const { x } = centreOf(box);
  return (
    <>
      <rect className="card" rx={8} {...box} />
      <text className="muted small" x={x} y={box.y + box.height * 0.29} textAnchor="middle">
        {name}
      </text>
      <text className="mono" x={x} y={box.y + box.height * 0.68} textAnchor="middle">
        {value}
      </text>
    </>
  );
}
