import { type NodeView, replicaLag, type World } from '@slotscope/sim-core/view';
import { sum } from 'd3-array';
import { t } from 'i18next';
import type { Status } from './app-status.ts';
import { formatRuns } from './format.ts';

export function roleOf({ watching, master }: NodeView): 'sentinel' | 'master' | 'replica' {
  return watching ? 'sentinel' : master === null ? 'master' : 'replica';
}

export function roleName(node: NodeView): string {
  return t(`node.${roleOf(node)}`);
}

/** The line under a node's role. */
export function nodeStatus(world: World, node: NodeView, epoch: number | undefined): Status {
  if (node.status !== 'up') return { text: t(`app.${node.status}`), tone: 'broken' };
  if (node.watching) return { text: t('node.watching', { master: node.watching.master }), tone: 'muted' };
  if (node.master === null) {
    if (node.clusterDown) return { text: t('node.cluster-down'), short: t('node.down'), tone: 'broken' };
    const keys = t('node.keys', { count: node.keys.size });
    return { text: epoch === undefined ? keys : `${t('node.epoch', { epoch })} · ${keys}`, short: keys, tone: 'muted' };
  }
  if (!node.masterLinkUp) return { text: t('node.link-down'), short: t('node.no-link'), tone: 'between' };
  const bytes = replicaLag(world, node);
  if (bytes > 0) return { text: t('node.behind', { bytes }), short: `−${bytes} B`, tone: 'muted' };
  return { text: t('node.in-sync'), tone: 'muted' };
}

/** A slot on the move, else the master's slots. Outside a cluster, its offset. */
export function masterSummary(node: NodeView): Status {
  const [migrating] = node.migrating.keys();
  const [importing] = node.importing.keys();
  if (migrating !== undefined) return { text: t('node.migrating', { slot: migrating }), tone: 'between' };
  if (importing !== undefined) return { text: t('node.importing', { slot: importing }), tone: 'between' };
  if (node.members.size === 0) return { text: t('node.offset', { offset: node.offset }), tone: 'muted' };
  const runs = node.slots.filter((run) => run.node === node.name);
  const count = sum(runs, ({ first, last }) => last - first + 1);
  return {
    text: runs.length === 1 ? t('node.slots', { slots: formatRuns(runs) }) : t('node.slot-count', { count }),
    short: t('node.slot-count', { count }),
    tone: 'muted',
  };
}
