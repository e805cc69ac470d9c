import { type AppView, type NodeView, staleRuns, type World } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { ReactElement } from 'react';
import { appStatus, mainTask } from '../wording/app-status.ts';
import { hostName } from '../wording/format.ts';
import { roleName, roleOf } from '../wording/node-status.ts';
import { AppCard } from './AppCard.tsx';
import type { Box } from './geometry.ts';
import { HostTile } from './HostTile.tsx';
import type { Layout } from './layout.ts';
import { NodeCard } from './NodeCard.tsx';
import type { Tag } from './NodeTag.tsx';
import { ownersOf } from './SlotRuns.tsx';
import { shardStyle } from './shard-colour.ts';

interface HostsProps {
  world: World;
  layout: Layout;
  tags: Map<string, Tag[]>;
  storyKey?: string;
}

interface Word {
  word: string;
  tone: string;
}

/** Every app and node: as a card, or as a tile where its kind are too many for cards. */
export function Hosts({ world, layout, tags, storyKey }: HostsProps): ReactElement[] {
  return [...world.apps.values(), ...world.nodes.values()].map((host) => {
    const { name, status } = host;
    const box = layout.hosts.get(name) as Box;
    const own = tags.get(name) ?? [];
    const isApp = 'tasks' in host;
    if (!layout.tiles.has(name)) {
      const shared = { world, layout, box, tags: own };
      return isApp ? (
        <AppCard key={name} app={host} {...shared} />
      ) : (
        <NodeCard key={name} node={host} storyKey={storyKey} {...shared} />
      );
    }
    const tag = own.find(({ edge, short }) => short && (edge === 'top' || status === 'up'));
    const state = (): Word => {
      if (tag?.short) return { word: tag.short, tone: tag.tone };
      if (status !== 'up') return { word: t(`app.${status}`), tone: 'broken' };
      return isApp ? appWord(world, host) : nodeWord(host);
    };
    return (
      <HostTile
        key={name}
        name={name}
        title={hostName(name)}
        kind={isApp ? '' : roleOf(host)}
        status={status}
        box={box}
        fontSize={layout.fontSize}
        style={shardStyle(world, name)}
        {...state()}
      />
    );
  });
}

function appWord(world: World, app: AppView): Word {
  const task = mainTask(app);
  if (task) return { word: t(`tile.${task.state}`), tone: appStatus(world, app).tone };
  if (app.waits.size > 0) return { word: t('tile.waiting'), tone: 'muted' };
  if (staleRuns(app.slots, ownersOf(world)).length > 0) return { word: t('tile.stale'), tone: 'between' };
  if (app.connections.length === 0) return { word: t('node.no-link'), tone: 'muted' };
  return { word: t(app.request?.finished === false ? 'tile.asking' : 'app.idle'), tone: 'muted' };
}

function nodeWord(node: NodeView): Word {
  if (node.master === null && node.clusterDown) return { word: t('node.down'), tone: 'broken' };
  if (node.master !== null && !node.masterLinkUp) return { word: t('node.no-link'), tone: 'between' };
  if (node.migrating.size + node.importing.size > 0) return { word: t('tile.moving'), tone: 'between' };
  return { word: roleName(node), tone: 'muted' };
}
