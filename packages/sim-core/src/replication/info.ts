import type { Reply } from '../resp/reply.ts';
import type { InfoField } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import type { MasterLink } from './master-link.ts';
import type { Replication } from './replication.ts';

function replicaFields({ config, wallSeconds }: Server, master: MasterLink, offset: number): InfoField[] {
  const downSeconds = master.downSinceSeconds === undefined ? -1 : wallSeconds - master.downSinceSeconds;
  const whileDown: InfoField[] = master.isUp ? [] : [['master_link_down_since_seconds', downSeconds]];
  return [
    ['master_host', master.ip],
    ['master_port', master.port],
    ['master_link_status', master.isUp ? 'up' : 'down'],
    ['master_last_io_seconds_ago', master.isUp ? master.silentSeconds : -1],
    ['master_sync_in_progress', Number(master.state === 'sync')],
    ['slave_read_repl_offset', offset],
    ['slave_repl_offset', offset],
    ...whileDown,
    ['slave_priority', config['replica-priority']],
    ['slave_read_only', Number(config['replica-read-only'])],
    ['replica_announced', 1],
  ];
}

/** INFO's section. Every simulated node has the same IP address. */
export function replicationFields(server: Server, replication: Replication): InfoField[] {
  const { master, history, replicas } = replication;
  const goodReplicas: InfoField[] = replication.countsGoodReplicas
    ? [['min_slaves_good_slaves', replicas.goodCount]]
    : [];
  const replicaLines = [...replicas.links].map(
    ({ listeningPort, state, ackedOffset, lagSeconds }, index): InfoField => [
      `slave${index}`,
      `ip=${server.options.ip},port=${listeningPort},state=${state},offset=${ackedOffset},lag=${state === 'online' ? lagSeconds : 0}`,
    ],
  );
  return [
    ['role', master ? 'slave' : 'master'],
    ...(master ? replicaFields(server, master, history.offset) : []),
    ['connected_slaves', replicas.links.size],
    ...goodReplicas,
    ...replicaLines,
    ['master_failover_state', 'no-failover'],
    ['master_replid', history.replid],
    ['master_replid2', history.replid2],
    ['master_repl_offset', history.offset],
    ['second_repl_offset', history.secondOffset],
    ['repl_backlog_active', Number(history.backlog !== undefined)],
    ['repl_backlog_size', server.config['repl-backlog-size']],
    ['repl_backlog_first_byte_offset', history.backlog?.firstOffset ?? 0],
    ['repl_backlog_histlen', history.backlog?.lengthBytes ?? 0],
  ];
}

export function role(server: Server, { master, history, replicas }: Replication): Reply {
  if (master) return ['slave', master.ip, master.port, master.state, master.isUp ? history.offset : -1];
  const online = [...replicas.links].filter(({ state }) => state === 'online');
  const lines = online.map((link) => [server.options.ip, String(link.listeningPort), String(link.ackedOffset)]);
  return ['master', history.offset, lines];
}
