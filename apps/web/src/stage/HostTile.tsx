import type { AppView } from '@slotscope/sim-core/view';
import { type CSSProperties, memo, type ReactElement } from 'react';
import type { Box } from './geometry.ts';
import { HostCard } from './HostCard.tsx';
import { fitText } from './text-width.ts';

interface HostTileProps {
  name: string;
  title: string;
  kind: string;
  status: AppView['status'];
  word: string;
  tone: string;
  box: Box;
  fontSize: number;
  style?: CSSProperties;
}

/** A cross and a pause sign, which leave the tile's one word free for what others make of it. */
const SIGNS = { crashed: 'M-3-3l6 6M3-3l-6 6', frozen: 'M-2-3.5v7M2-3.5v7' };

/** A host as its name and one word. A hundred of these stay cheap, since their props rarely change. */
export const HostTile = memo(function HostTile(props: HostTileProps): ReactElement {
  const { name, title, kind, status, word, tone, box, fontSize, style } = props;
  const x = box.width / 2;
  return (
    <HostCard name={name} box={box} className={`tile ${kind} ${status}`} style={style}>
      <text className="tile-name" x={x} y={box.height * 0.31} textAnchor="middle">
        {fitText(title, fontSize, box.width - 6)}
      </text>
      <text className={`small ${tone}`} x={x} y={box.height * 0.72} textAnchor="middle">
        {fitText(word, fontSize * 0.85, box.width - 2)}
      </text>
      {status !== 'up' && <path className="tile-sign" d={SIGNS[status]} transform={`translate(${box.width - 7} 7)`} />}
    </HostCard>
  );
});
