import {
  type AppView,
  counterOf,
  placeInQueue,
  readersOf,
  type SynchronizerEvent,
  type TaskView,
  type World,
} from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { Status } from './app-status.ts';
import { inNameOrder } from './names.ts';

/** What is particular to the kind of lock that a task holds or waits for, if anything is. */
export function kindStatus(world: World, task: TaskView): string | undefined {
  return task.state === 'waiting' ? waitStatus(world, task) : holdStatus(world, task);
}

function waitStatus(world: World, task: TaskView): string | undefined {
  const place = task.kind === 'fair' && placeInQueue(world, task);
  if (place) return t('kind.place', { place });
  const readers = task.kind === 'write' && readersOf(world, task.lock);
  return readers ? t('kind.behind-readers', { count: readers }) : undefined;
}

function holdStatus(world: World, { lock, kind, token, permits, members, nodes = [] }: TaskView): string | undefined {
  if (members) return members.join(' + ');
  if (token !== undefined) return t('kind.token', { token, lock });
  if (kind === 'read') return t('kind.readers', { count: readersOf(world, lock) });
  if (kind === 'redlock') return t('kind.nodes', { nodes: inNameOrder(nodes).join(' ') });
  const free = counterOf(world, lock);
  return permits && free !== undefined ? t('kind.permits', { used: permits - free, permits }) : undefined;
}

/** A latch's count is its master's, and so goes on changing after the app's own step. */
export function synchronizerStatus(world: World, app: AppView, event: SynchronizerEvent): Status {
  const isWaiting = event.type.endsWith('.waiting');
  const tone = isWaiting ? 'muted' : event.type.endsWith('.gave-up') ? 'between' : 'plain';
  const values =
    'latch' in event
      ? { name: event.latch, left: counterOf(world, event.latch) ?? 0 }
      : {
          name: event.limiter,
          grants: app.grants.get(event.limiter) ?? 0,
          waits: [...app.waits.values()].filter(({ type }) => type === event.type).length,
        };
  return { text: t(`kind.${event.type}`, values), tone };
}
