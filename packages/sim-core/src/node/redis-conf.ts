import type { Replication } from '../replication/replication.ts';
import { OK } from '../resp/reply.ts';
import type { Command } from '../server/command.ts';
import type { Config } from '../server/config.ts';
import { DiskFile } from '../server/disk.ts';

/** What a node starts from. */
export interface RedisConf {
  readonly config: Readonly<Config>;
  readonly replicaOf: { readonly ip: string; readonly port: number } | undefined;
}

export const REDIS_CONF = new DiskFile<RedisConf>('redis.conf');

/** Without it, a restart undoes CONFIG SET and REPLICAOF. */
export function configRewriteCommand(replication: Replication): Command {
  return {
    name: 'config|rewrite',
    arity: 2,
    syntax: '',
    flags: ['noscript', 'stale'],
    run: ({ server }) => {
      const { master } = replication;
      // A cluster keeps its roles in nodes.conf.
      const replicaOf = master && server.options.mode !== 'cluster' ? { ip: master.ip, port: master.port } : undefined;
      server.disk.write(REDIS_CONF, { config: { ...server.config }, replicaOf });
      return OK;
    },
  };
}
