import type { Bytes } from '../../resp/bytes.ts';
import type { Argv, Reply } from '../../resp/reply.ts';
import type { Call, Command } from '../command.ts';
import type { InfoField } from '../hooks.ts';
import type { Server } from '../server.ts';

/** The release whose behaviour is reproduced. */
const REDIS_VERSION = '7.0.15';
const SENTINEL_SECTIONS = ['Server', 'Clients', 'Sentinel'];
const EVERY_SECTION = ['all', 'default', 'everything'];

export function formatFields(fields: readonly InfoField[]): Bytes {
  return fields.map(([name, value]) => `${name}:${value}\r\n`).join('');
}

function serverFields({ options, runId, host, startedMs, config }: Server): InfoField[] {
  return [
    ['redis_version', REDIS_VERSION],
    ['redis_mode', options.mode],
    ['run_id', runId],
    ['tcp_port', options.port],
    ['uptime_in_seconds', Math.floor((host.wallMs - startedMs) / 1000)],
    ['hz', config.hz],
  ];
}

function clientFields({ connections }: Server): InfoField[] {
  return [
    ['connected_clients', connections.size],
    ['blocked_clients', [...connections].filter(({ isBlocked }) => isBlocked).length],
  ];
}

/** `avg_ttl` is an estimate from sampling, and Redis too reports 0 until it has one. */
function keyspaceFields({ keyspace }: Server): InfoField[] {
  return keyspace.size === 0 ? [] : [['db0', `keys=${keyspace.size},expires=${keyspace.expiringCount},avg_ttl=0`]];
}

function info({ server }: Call, argv: Argv): Reply {
  const asked = argv.slice(1).map((title) => title.toLowerCase());
  const wantsAll = asked.length === 0 || asked.some((title) => EVERY_SECTION.includes(title));
  const sections: [string, () => readonly InfoField[]][] = [
    ['Server', () => serverFields(server)],
    ['Clients', () => clientFields(server)],
    ...server.hooks.info,
    ['Cluster', () => [['cluster_enabled', Number(server.options.mode === 'cluster')]]],
    ['Keyspace', () => keyspaceFields(server)],
  ];
  return sections
    .filter(([title]) => server.options.mode !== 'sentinel' || SENTINEL_SECTIONS.includes(title))
    .filter(([title]) => wantsAll || asked.includes(title.toLowerCase()))
    .map(([title, fields]) => `# ${title}\r\n${formatFields(fields())}`)
    .join('\r\n');
}

export const INFO_COMMAND: Command = { name: 'info', arity: -1, syntax: '[section ...]', flags: ['stale'], run: info };
