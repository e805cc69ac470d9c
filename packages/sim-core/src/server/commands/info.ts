import type { Bytes } from '../../resp/bytes.ts';
import type { Argv } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import type { Call, Command } from '../command.ts';
import type { InfoField } from '../hooks.ts';
import type { Server } from '../server.ts';
import { REDIS_VERSION } from '../version.ts';

const SENTINEL_SECTIONS = ['Server', 'Clients', 'Stats', 'Sentinel'];

export function formatFields(fields: readonly InfoField[]): Bytes {
  return fields.map(([name, value]) => `${name}:${value}\r\n`).join('');
}

function serverFields({ options, runId, host, startedMs, config }: Server): InfoField[] {
  const uptimeSeconds = Math.floor((host.wallMs - startedMs) / 1000);
  return [
    ['redis_version', REDIS_VERSION],
    ['redis_mode', options.mode],
    ['arch_bits', 64],
    ['run_id', runId],
    ['tcp_port', options.port],
    ['server_time_usec', host.wallMs * 1000],
    ['uptime_in_seconds', uptimeSeconds],
    ['uptime_in_days', Math.floor(uptimeSeconds / 86_400)],
    ['hz', config.hz],
  ];
}

function clientFields({ connections }: Server): InfoField[] {
  return [
    ['connected_clients', connections.size],
    ['blocked_clients', [...connections].filter(({ isBlocked }) => isBlocked).length],
  ];
}

function statsFields({ stats, changes, channels }: Server): InfoField[] {
  return [
    ...stats.totals,
    ...Object.entries(changes.counts),
    ['pubsub_channels', channels.names('').length],
    ['pubsub_patterns', channels.names('p').length],
    ['pubsubshard_channels', channels.names('s').length],
  ];
}

/** `avg_ttl` is an estimate from sampling, and 0 until there is one. */
function keyspaceFields({ databases }: Server): InfoField[] {
  return databases.used
    .filter(({ size }) => size > 0)
    .map(({ index, size, expiringCount, contents }) => [
      `db${index}`,
      `keys=${size},expires=${expiringCount},avg_ttl=${BigInt(Math.floor(contents.averageTtlMs))}`,
    ]);
}

/** In Redis's order, with the fields that the server itself knows. Other layers add theirs through `hooks.info`. */
const SECTIONS: Record<string, (server: Server) => readonly InfoField[]> = {
  Server: serverFields,
  Clients: clientFields,
  Memory: ({ memoryLimit }) => memoryLimit.infoFields,
  Persistence: () => [],
  Stats: statsFields,
  Replication: () => [],
  Commandstats: ({ stats }) => stats.commands,
  Errorstats: ({ stats }) => stats.errors,
  Cluster: ({ options }) => [['cluster_enabled', Number(options.mode === 'cluster')]],
  Keyspace: keyspaceFields,
};

function info({ server }: Call, argv: Argv): TypedReply {
  const asked = argv.slice(1).map((title) => title.toLowerCase());
  const wantsAll = asked.includes('all') || asked.includes('everything');
  const wantsUsual = asked.length === 0 || asked.includes('default');
  const fieldsOf = (title: string): InfoField[] => [
    ...(SECTIONS[title]?.(server) ?? []),
    ...(server.hooks.info.get(title)?.() ?? []),
  ];
  const verbatim = (server.options.mode === 'sentinel' ? SENTINEL_SECTIONS : Object.keys(SECTIONS))
    .filter((title) => wantsAll || (wantsUsual && title !== 'Commandstats') || asked.includes(title.toLowerCase()))
    .map((title) => `# ${title}\r\n${formatFields(fieldsOf(title))}`)
    .join('\r\n');
  return { verbatim };
}

export const INFO_COMMAND: Command = { name: 'info', arity: -1, syntax: '[section ...]', flags: ['stale'], run: info };
