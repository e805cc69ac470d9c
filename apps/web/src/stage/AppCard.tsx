import { type AppView, staleRuns, trueSlots, type World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { appStatus, mainTask } from '../wording/app-status.ts';
import { formatRuns, hostName } from '../wording/format.ts';
import type { Box } from './geometry.ts';
import { HostCard } from './HostCard.tsx';
import { LockRing } from './LockRing.tsx';
import type { Layout } from './layout.ts';
import { SlotRuns } from './SlotRuns.tsx';
import { fitText } from './text-width.ts';

interface AppCardProps {
  world: World;
  app: AppView;
  box: Box;
  layout: Layout;
}

export function AppCard({ world, app, box, layout }: AppCardProps): ReactElement {
  const { t } = useTranslation();
  const { width, height } = box;
  const padding = layout.fontSize;
  const status = appStatus(app);
  const task = mainTask(app);
  const held = task?.state === 'holding' || task?.state === 'abandoned';
  const radius = height * 0.25;
  const stale = staleRuns(app.slots, trueSlots(world));
  const mapCaption = stale.length > 0 ? 'app.stale-map' : app.slots.length > 0 ? 'app.map' : 'app.no-map';
  const belief = app.master ? t('app.master', { master: app.master }) : t(mapCaption, { slots: formatRuns(stale) });
  const statusWidth = width - 2 * padding - (held ? 2 * radius : 0);
  return (
    <HostCard name={app.name} box={box} className={app.status}>
      <text className="title" x={padding} y={height * 0.21}>
        {hostName(app.name)}
      </text>
      <text className={status.tone} x={padding} y={height * 0.43}>
        {fitText(status.text, layout.fontSize * 0.87, statusWidth)}
      </text>
      {held && <LockRing task={task} centre={{ x: width - padding - radius, y: height * 0.36 }} radius={radius} />}
      <text
        className={`small ${stale.length > 0 ? 'between' : 'muted'}`}
        x={padding}
        y={height * (layout.hasSlots ? 0.64 : 0.78)}
      >
        {fitText(belief, layout.fontSize * 0.8, width - 2 * padding)}
      </text>
      <SlotRuns
        world={world}
        belief={app.slots}
        box={{ x: padding - 1, y: height * 0.78, width: width - 2 * padding + 2, height: height * 0.1 }}
      />
    </HostCard>
  );
}
