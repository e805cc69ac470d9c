import type { ConnectionOptions } from 'node:tls';
import { Redisson as CoreRedisson } from './redisson.ts';
import { DEPLOYMENT_RULES, type DeploymentOptions } from './transport/deployment.ts';
import { InvalidArgumentError } from './transport/errors.ts';
import { NAT_MAP, type NatMap, throughNat } from './transport/node/nat-map.ts';
import { nodePorts } from './transport/node/ports.ts';
import { socketConnector } from './transport/node/socket-connector.ts';
import { readTemplate, type TemplateClient } from './transport/node/template.ts';
import { type RedissonOptions as CoreOptions, configure } from './transport/options.ts';
import type { Connect } from './transport/ports.ts';
import { check, OBJECT } from './transport/validation.ts';

export * from './core.ts';

type FromUrls = CoreOptions & {
  /** For `rediss://` URLs: Node's TLS options, such as `ca`, `cert` and `key`. */
  tls?: ConnectionOptions;
  client?: undefined;
};

type FromClient = Omit<CoreOptions, keyof DeploymentOptions> & {
  /** A template: it says where and how to connect, and is never used or closed. */
  client: TemplateClient;
};

export type RedissonOptions = (FromUrls | FromClient) & { natMap?: NatMap };

export type Redisson = CoreRedisson;

interface Plan {
  options: CoreOptions;
  connect: Connect;
  natMap?: NatMap;
}

function planFromUrls({ tls, client: _, ...options }: FromUrls): Plan {
  const isEncrypted = configure(options).deployment.endpoints.tls;
  if (tls !== undefined) {
    check('tls', tls, OBJECT);
    if (!isEncrypted) throw new InvalidArgumentError('The tls option needs rediss:// URLs');
  }
  return { options, connect: socketConnector({ tls: isEncrypted ? { ...tls } : undefined }) };
}

function planFromClient({ client, ...others }: FromClient): Plan {
  const given = Object.entries(others).filter(([, value]) => value !== undefined);
  const [rival] = given.find(([name]) => name === 'tls' || Object.hasOwn(DEPLOYMENT_RULES, name)) ?? [];
  if (rival) throw new InvalidArgumentError(`The client option says where and how to connect, so leave out ${rival}`);
  const template = readTemplate(client);
  return { ...template, options: { ...Object.fromEntries(given), ...template.options } };
}

export const Redisson = {
  /** Connects with Node's sockets and clock. If it rejects, nothing is left open. */
  async connect(options: RedissonOptions): Promise<Redisson> {
    check('The options', options, OBJECT);
    const { natMap: givenNatMap, ...others } = options;
    if (givenNatMap !== undefined) check('natMap', givenNatMap, NAT_MAP);
    const plan = others.client === undefined ? planFromUrls(others) : planFromClient(others);
    const natMap = givenNatMap ?? plan.natMap;
    return CoreRedisson.connect(plan.options, nodePorts(natMap ? throughNat(plan.connect, natMap) : plan.connect));
  },
};
