import { DiskFile } from '../server/disk.ts';
import type { Cluster } from './cluster.ts';
import type { ClusterRecord } from './member.ts';

type OpenSlotRecords = readonly (readonly [slot: number, peerId: string])[];

/** What a cluster node remembers through a restart. The optional parts are absent until it first saves. */
export interface NodesConf {
  readonly id: string;
  readonly record: ClusterRecord;
  readonly lastVoteEpoch?: number;
  readonly migrating?: OpenSlotRecords;
  readonly importing?: OpenSlotRecords;
}

export const NODES_CONF = new DiskFile<NodesConf>('nodes.conf');

export function saveNodesConf({ server, table, voter, openSlots }: Cluster): void {
  const members = table.members.filter(({ role }) => role !== 'handshake').map((member) => member.toRecord());
  const open = (state: 'migrating' | 'importing'): OpenSlotRecords =>
    [...openSlots[state]].map(([slot, { peer }]) => [slot, peer.id]);
  server.disk.write(NODES_CONF, {
    id: table.myself.id,
    record: { currentEpoch: table.currentEpoch, members },
    lastVoteEpoch: voter.lastVoteEpoch,
    migrating: open('migrating'),
    importing: open('importing'),
  });
}

export function reopenSlots({ table, openSlots }: Cluster, { migrating = [], importing = [] }: NodesConf): void {
  for (const [slot, peerId] of migrating) openSlots.startMigrating(slot, table.known(peerId));
  for (const [slot, peerId] of importing) openSlots.startImporting(slot, table.known(peerId));
}
