import type { ConnectionOptions } from 'node:tls';
import { Redisson as CoreRedisson } from './redisson.ts';
import { InvalidArgumentError } from './transport/errors.ts';
import { nodePorts } from './transport/node/ports.ts';
import { type RedissonOptions as CoreOptions, configure } from './transport/options.ts';
import { check, OBJECT } from './transport/validation.ts';

export * from './core.ts';

export type RedissonOptions = CoreOptions & {
  /** For `rediss://` URLs: Node's TLS options, such as `ca`, `cert` and `key`. */
  tls?: ConnectionOptions;
};

export type Redisson = CoreRedisson;

export const Redisson = {
  /** Connects with Node's sockets and clock. If it rejects, nothing is left open. */
  async connect(options: RedissonOptions): Promise<Redisson> {
    check('The options', options, OBJECT);
    const { tls, ...coreOptions } = options;
    const isEncrypted = configure(coreOptions).deployment.endpoints.tls;
    if (tls !== undefined) {
      check('tls', tls, OBJECT);
      if (!isEncrypted) throw new InvalidArgumentError('The tls option needs rediss:// URLs');
    }
    return CoreRedisson.connect(coreOptions, nodePorts(isEncrypted ? { ...tls } : undefined));
  },
};
