import { type AppView, staleRuns, type World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { appStatus, kindWord, mainTask } from '../wording/app-status.ts';
import { formatRuns, hostName } from '../wording/format.ts';
import type { Box } from './geometry.ts';
import { HostCard } from './HostCard.tsx';
import { LockRing } from './LockRing.tsx';
import type { Layout } from './layout.ts';
import { NodeTags, type Tag } from './NodeTag.tsx';
import { ownersOf, SlotRuns } from './SlotRuns.tsx';
import { fitStatus, fitText, textWidth } from './text-width.ts';

interface AppCardProps {
  world: World;
  app: AppView;
  box: Box;
  layout: Layout;
  tags: readonly Tag[];
}

export function AppCard({ world, app, box, layout, tags }: AppCardProps): ReactElement {
  const { t } = useTranslation();
  const { width, height } = box;
  const padding = layout.fontSize;
  const status = appStatus(world, app);
  const task = mainTask(app);
  const held = (task?.state === 'holding' || task?.state === 'abandoned') && task.ttlMs > 0;
  const radius = height * 0.24;
  const stale = staleRuns(app.slots, ownersOf(world));
  const mapCaption = stale.length > 0 ? 'app.stale-map' : app.slots.length > 0 ? 'app.map' : 'app.no-map';
  const mapText = layout.hasSlots ? t(mapCaption, { slots: formatRuns(stale) }) : '';
  // A RedLock writes to every master, not only to the app's own.
  const belief = app.master && task?.kind !== 'redlock' ? t('app.master', { master: app.master }) : mapText;
  const statusWidth = width - 2 * padding - (held ? 2 * radius : 0);
  const locks = new Set([...app.tasks.values()].filter(({ state }) => state !== 'lost').map(({ lock }) => lock));
  const kind = kindWord(app);
  const others = locks.size - (task?.members?.length ?? 1);
  const moreLocks = others > 0 && t(width < 170 || kind ? 'stage.more' : 'stage.more-locks', { count: others });
  const name = fitText(
    hostName(app.name),
    layout.fontSize * 1.05,
    statusWidth - textWidth(moreLocks ? ` ${moreLocks}` : '', layout.fontSize * 0.8),
  );
  const note = [kind, moreLocks].filter(Boolean).join(' ');
  const noteWidth = statusWidth - textWidth(name, layout.fontSize * 1.05);
  const noteFits = (text: string): boolean => textWidth(` ${text}`, layout.fontSize * 0.8) <= noteWidth;
  const more = [note, moreLocks].find((text) => text && noteFits(text));
  return (
    <HostCard name={app.name} box={box} className={app.status}>
      <text className="title" x={padding} y={height * 0.21}>
        {name}
        <tspan className="more-locks muted">{more && ` ${more}`}</tspan>
      </text>
      <text className={status.tone} x={padding} y={height * 0.43}>
        {fitStatus(status, layout.fontSize * 0.87, statusWidth)}
      </text>
      {held && <LockRing task={task} centre={{ x: width - padding - radius, y: height * 0.32 }} radius={radius} />}
      <text
        className={`small ${stale.length > 0 ? 'between' : 'muted'}`}
        x={padding}
        y={height * (layout.hasSlots ? 0.64 : 0.78)}
      >
        {fitStatus(
          { text: belief, short: stale.length > 0 ? t('tile.stale') : belief },
          layout.fontSize * 0.8,
          width - 2 * padding,
        )}
      </text>
      <SlotRuns
        world={world}
        belief={app.slots}
        box={{ x: padding - 1, y: height * 0.78, width: width - 2 * padding + 2, height: height * 0.1 }}
      />
      <NodeTags tags={tags} card={box} layout={layout} />
    </HostCard>
  );
}
