import type { ConnectionOptions } from 'node:tls';
import type { ClusterOptions, RedisOptions } from 'ioredis';
import type { DeploymentOptions } from '../deployment.ts';
import { InvalidArgumentError } from '../errors.ts';
import type { ClientSettings } from '../options.ts';
import type { Connect } from '../ports.ts';
import { parseUrls, splitAddress } from '../url.ts';
import { check, type Rule } from '../validation.ts';
import { connectToMock, type Mock } from './mock-connection.ts';
import type { NatMap } from './nat-map.ts';
import { socketConnector } from './socket-connector.ts';

/** An ioredis `Redis` or `Cluster`, or an ioredis-mock. The type is loose so that any version of them fits. */
export interface TemplateClient {
  readonly options: object;
  duplicate(): unknown;
}

/** What a template stands for. */
interface Template {
  options: DeploymentOptions & ClientSettings;
  connect: Connect;
  natMap?: NatMap;
}

interface Place {
  host?: string;
  port?: number;
}

interface ClusterClient {
  options: ClusterOptions;
  startupNodes: readonly (string | number | Place)[];
}

const CLIENT: Rule = {
  expected: 'an ioredis or ioredis-mock client',
  accepts: (value) => {
    const client = value as Partial<TemplateClient> | null;
    return typeof client?.duplicate === 'function' && typeof client.options === 'object' && 'on' in client;
  },
};

const DEFAULT_HOST = '127.0.0.1';

function urlOf({ host = DEFAULT_HOST, port = 6379 }: Place, { tls, username, password, db }: RedisOptions): string {
  const credentials = [username, password].map((part) => encodeURIComponent(part ?? '')).join(':');
  return `${tls ? 'rediss' : 'redis'}://${credentials}@${host.includes(':') ? `[${host}]` : host}:${port}/${db ?? 0}`;
}

/** For a `rediss://` URL, ioredis sets `tls` to true. */
function tlsOf({ tls }: RedisOptions): ConnectionOptions | undefined {
  return tls ? { ...tls } : undefined;
}

function natMapOf({ natMap }: RedisOptions | ClusterOptions): NatMap | undefined {
  if (!natMap) return undefined;
  return (address) => {
    const place = typeof natMap === 'function' ? natMap(address) : natMap[address];
    return place ? `${place.host}:${place.port}` : undefined;
  };
}

/** A startup node is a port, a place, `host:port` or a URL, whose credentials and scheme then count. */
function seedUrlOf(node: ClusterClient['startupNodes'][number], access: RedisOptions): string {
  if (typeof node === 'object') return urlOf(node, { ...access, ...node });
  if (typeof node === 'number' || /^\d+$/.test(node)) return urlOf({ port: Number(node) }, access);
  const { addresses, tls, username, password } = parseUrls([node.includes('://') ? node : `redis://${node}`]);
  const own = { ...(tls && { tls: {} }), ...(password && { username, password }) };
  return urlOf(splitAddress(addresses[0] as string), { ...access, ...own });
}

function fromCluster({ options, startupNodes }: ClusterClient): Template {
  const access = options.redisOptions ?? {};
  const cluster = startupNodes.map((node) => seedUrlOf(node, access));
  const tls = tlsOf(access) ?? (cluster[0]?.startsWith('rediss:') ? {} : undefined);
  return { options: { cluster }, connect: socketConnector({ tls, family: access.family }), natMap: natMapOf(options) };
}

function fromRedis(options: RedisOptions): Template {
  const { path, family } = options;
  if (options.Connector) throw new InvalidArgumentError('The client has its own Connector, which cannot be copied');
  if (!options.sentinels) {
    return {
      options: { url: urlOf(options, options) },
      connect: socketConnector({ tls: tlsOf(options), path, family }),
    };
  }
  if (Boolean(options.sentinelTLS) !== Boolean(options.enableTLSForSentinelMode)) {
    throw new InvalidArgumentError('The client must use TLS for both its Sentinels and its servers, or for neither');
  }
  const access = { ...options, tls: options.sentinelTLS && (options.tls ?? options.sentinelTLS) };
  return {
    options: {
      sentinels: options.sentinels.map(({ host, port = 26379 }) => urlOf({ host, port }, access)),
      masterName: options.name ?? '',
      sentinelUsername: options.sentinelUsername || undefined,
      sentinelPassword: options.sentinelPassword ?? '',
    },
    connect: socketConnector({ tls: tlsOf(access), family }),
    natMap: natMapOf(options),
  };
}

function fromMock(mock: Mock): Template {
  return {
    // Its INFO is a fixed text, and it has no WAIT.
    options: { url: 'redis://ioredis-mock', checkLockSyncedSlaves: false },
    connect: async (_, listener) => connectToMock(mock, listener),
  };
}

/** Reads where a client connects and how. The client itself is never used, changed or closed. */
export function readTemplate(client: TemplateClient): Template {
  check('client', client, CLIENT);
  const { keyPrefix, redisOptions } = client.options as ClusterOptions;
  if (keyPrefix?.length || (redisOptions as RedisOptions | undefined)?.keyPrefix?.length) {
    throw new InvalidArgumentError(
      'The client has a keyPrefix, which would apply to keys but not to channels. Put the prefix in the names',
    );
  }
  if (!('callBuffer' in client)) return fromMock(client as unknown as Mock);
  return 'startupNodes' in client ? fromCluster(client as unknown as ClusterClient) : fromRedis(client.options);
}
