import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../player/hooks.ts';
import { BacklogRing, backlogFigures } from './BacklogRing.tsx';
import { translate } from './geometry.ts';
import type { Layout } from './layout.ts';
import { shardStyle } from './shard-colour.ts';

/** The master's backlog, large, in the space where apps would be. */
export function BacklogFigure({ layout }: { layout: Layout }): ReactElement | undefined {
  const { t } = useTranslation();
  const world = useWorldAt(useCoarseTime());
  const master = [...world.nodes.values()].find((node) => node.master === null && node.backlog);
  const { width, masters, fontSize } = layout;
  const radius = Math.min(masters.y * 0.33, width * 0.15);
  const lineHeight = fontSize * 1.6;
  return (
    master && (
      <g
        data-testid="backlog"
        style={shardStyle(world, master.name)}
        transform={translate({ x: width / 2 - radius * 1.2, y: masters.y * 0.42 })}
      >
        <BacklogRing node={master} radius={radius} />
        <text className="title" x={radius * 1.3} y={-1.5 * lineHeight}>
          {t('backlog.title')}
        </text>
        {Object.entries(backlogFigures(master)).map(([name, bytes], index) => (
          <text
            key={name}
            className={name === 'needed' ? 'between' : 'muted'}
            x={radius * 1.3}
            y={(index - 0.5) * lineHeight}
          >
            {t(`backlog.${name}`)} {bytes} B
          </text>
        ))}
      </g>
    )
  );
}
