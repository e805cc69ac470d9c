import type { AppView, TaskView } from '@slotscope/sim-core/view';
import { t } from 'i18next';

export interface Status {
  text: string;
  /** For a card too narrow for `text`. */
  short?: string;
  tone: 'plain' | 'muted' | 'between' | 'broken';
}

const MOST_TELLING_FIRST: readonly TaskView['state'][] = ['holding', 'abandoned', 'waiting', 'lost'];

/** The task that an app's card speaks for. */
export function mainTask({ tasks }: AppView): TaskView | undefined {
  const rank = ({ state }: TaskView): number => MOST_TELLING_FIRST.indexOf(state);
  return [...tasks.values()].sort((a, b) => rank(a) - rank(b))[0];
}

function taskStatus({ state, working, renewal, lock, holdCount }: TaskView): Status {
  const text = (name: string): string => t(`app.${name}`, { lock, holdCount });
  if (state === 'waiting') return { text: text(state), tone: 'muted' };
  if (state === 'lost') return { text: text(working ? 'unprotected' : state), tone: 'broken' };
  if (state === 'abandoned') return { text: text(state), tone: 'between' };
  if (renewal === 'failing' || renewal === 'stopped') return { text: text(`renewal-${renewal}`), tone: 'between' };
  return { text: text(state), tone: 'plain' };
}

export function appStatus(app: AppView): Status {
  if (app.status !== 'up') return { text: t(`app.${app.status}`), tone: 'broken' };
  const task = mainTask(app);
  if (task) return taskStatus(task);
  if (app.connections.length === 0) return { text: t('app.connecting'), tone: 'muted' };
  return { text: t(app.request?.finished === false ? 'app.asking' : 'app.idle'), tone: 'muted' };
}
