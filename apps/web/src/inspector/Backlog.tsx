import type { NodeView, World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BacklogRing, backlogFigures } from '../stage/BacklogRing.tsx';
import { shardStyle } from '../stage/shard-colour.ts';
import { Row, Section } from './parts.tsx';

const RADIUS = 42;
/** Below this the ring would look empty, and say nothing. */
const LEAST_VISIBLE_SHARE = 0.01;

export function Backlog({ world, node }: { world: World; node: NodeView }): ReactElement | null {
  const { t } = useTranslation();
  const figures = backlogFigures(node);
  if (figures.held < figures.size * LEAST_VISIBLE_SHARE) return null;
  return (
    <Section title={t('backlog.title')}>
      <div className="backlog" style={shardStyle(world, node.name)}>
        <svg viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`} width={2 * RADIUS} aria-hidden="true">
          <BacklogRing node={node} radius={RADIUS} />
        </svg>
        <div>
          {Object.entries(figures).map(([name, bytes]) => (
            <Row key={name} name={t(`backlog.${name}`)} className="mono">
              {bytes} B
            </Row>
          ))}
        </div>
      </div>
      {figures.needed > figures.held && <p className="broken">{t('backlog.overrun')}</p>}
    </Section>
  );
}
