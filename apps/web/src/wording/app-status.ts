import type { AppView, TaskView, World } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { kindStatus, synchronizerStatus } from './kind-status.ts';

export interface Status {
  text: string;
  /** For a card too narrow for `text`. */
  short?: string;
  tone: 'plain' | 'muted' | 'between' | 'broken';
}

const MOST_TELLING_FIRST: readonly TaskView['state'][] = ['holding', 'abandoned', 'waiting', 'lost'];

/** The task that an app's card speaks for. */
export function mainTask({ tasks }: AppView): TaskView | undefined {
  const all = [...tasks.values()];
  // A task that waits for a nested lock is doing that, whatever it holds.
  const inside = new Set(all.flatMap(({ working, owner }) => (working ? owner : [])));
  const rank = ({ state, owner }: TaskView): number =>
    state === 'waiting' && inside.has(owner) ? -1 : MOST_TELLING_FIRST.indexOf(state);
  return all.sort((a, b) => rank(a) - rank(b))[0];
}

/** The dealing with a latch or a limiter that the card speaks for, unless a task that is under way comes first. */
export function mainSynchronizer(app: AppView): AppView['synchronized'] {
  const task = mainTask(app);
  if (task && (task.state !== 'lost' || task.working)) return undefined;
  const [wait] = app.waits.values();
  return wait ?? app.synchronized;
}

/** What the card is about, in a word. The plain lock goes without. */
export function kindWord(app: AppView): string | undefined {
  const event = mainSynchronizer(app);
  const task = mainTask(app);
  const kind = event ? event.type.replace(/\..*/, '') : task?.members ? 'multi' : task?.kind;
  return kind && t(`kind.word.${kind}`);
}

function taskStatus(world: World, task: TaskView): Status {
  const { state, working, renewal, lock, holdCount, kind } = task;
  const text = (name: string): string => t(`app.${name}`, { lock, holdCount, context: kind });
  // The other kinds begin with what tells them apart, so they are better cut than replaced.
  const short = (name: string): string | undefined => (kind || task.members ? undefined : text(`${name}-short`));
  if (state === 'waiting') return { text: kindStatus(world, task) ?? text(state), short: short(state), tone: 'muted' };
  if (state === 'lost') return { text: text(working ? 'unprotected' : state), short: t('tile.lost'), tone: 'broken' };
  if (state === 'abandoned') return { text: text(state), tone: 'between' };
  if (renewal === 'failing' || renewal === 'stopped') return { text: text(`renewal-${renewal}`), tone: 'between' };
  return { text: kindStatus(world, task) ?? text(state), short: short(state), tone: 'plain' };
}

export function appStatus(world: World, app: AppView): Status {
  if (app.status !== 'up') return { text: t(`app.${app.status}`), tone: 'broken' };
  if (app.cannotConnect) return { text: t('app.cannot-connect'), tone: 'broken' };
  const event = mainSynchronizer(app);
  if (event) return synchronizerStatus(world, app, event);
  const task = mainTask(app);
  if (task) return taskStatus(world, task);
  if (app.working > 0) return { text: t('app.working'), tone: 'plain' };
  if (app.connections.length === 0) return { text: t('app.connecting'), tone: 'muted' };
  return { text: t(app.request?.finished === false ? 'app.asking' : 'app.idle'), tone: 'muted' };
}
