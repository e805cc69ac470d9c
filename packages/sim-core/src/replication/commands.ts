import { HIGHEST_PORT } from '../network/network.ts';
import { type Argv, CommandError, OK, type Reply } from '../resp/reply.ts';
import { argument, argumentPairs, BLOCKED, type Call, type Command, parseTimeoutMs } from '../server/command.ts';
import { parseInteger } from '../store/arguments.ts';
import { role } from './info.ts';
import { GETACK } from './master-link.ts';
import type { Replication } from './replication.ts';

interface ReplicationCall extends Call {
  readonly replication: Replication;
}

const WAIT_ON_REPLICA =
  'ERR WAIT cannot be used with replica instances. Please also note that since Redis 4.0 if a replica is configured ' +
  'to be writable (which is not the default) writes to replicas are just local and are not propagated.';

function wait({ server, client, replication, mayBlock }: ReplicationCall, argv: Argv): Reply | typeof BLOCKED {
  if (replication.master) throw new CommandError(WAIT_ON_REPLICA);
  const wanted = parseInteger(argument(argv, 1));
  const timeoutMs = parseTimeoutMs(argument(argv, 2));

  const { replicas } = replication;
  const offset = replication.offsetSeenBy.get(client) ?? 0;
  if (!mayBlock || replicas.countAcked(offset) >= wanted) return replicas.countAcked(offset);

  const cancel = (): void => {
    timer?.cancel();
    replicas.ackListeners.delete(check);
  };
  const finish = (): void => {
    cancel();
    unblock(replicas.countAcked(offset));
  };
  const check = (): void => {
    if (replicas.countAcked(offset) >= wanted) finish();
  };
  const timer = timeoutMs === 0 ? undefined : server.process.after(timeoutMs, finish);
  const unblock = client.block({ cancel }, () => replicas.countAcked(offset));
  replicas.ackListeners.add(check);
  // Redis asks only once the command is over, so the GETACK is not part of what this client's next WAIT waits for.
  server.process.after(0, () => {
    if (!replication.master && !server.writePause.isOn) replicas.write([GETACK]);
  });
  return BLOCKED;
}

function replicaOf({ server, replication }: ReplicationCall, argv: Argv): Reply {
  if (server.options.mode === 'cluster') throw new CommandError('ERR REPLICAOF not allowed in cluster mode.');
  const [ip, portText] = [argument(argv, 1), argument(argv, 2)];
  if (ip.toLowerCase() === 'no' && portText.toLowerCase() === 'one') {
    replication.promote();
    return OK;
  }
  const invalidPort = 'ERR Invalid master port';
  const port = parseInteger(portText, invalidPort);
  if (port < 0 || port > HIGHEST_PORT) throw new CommandError(invalidPort);
  const { master } = replication;
  if (master?.ip === ip && master.port === port) return { status: 'OK Already connected to specified master' };
  replication.follow(ip, port);
  return OK;
}

function replconf({ client, replication }: ReplicationCall, argv: Argv): Reply {
  for (const [option, value] of argumentPairs(argv, 1)) {
    const name = option.toLowerCase();
    if (name === 'listening-port') replication.announcedPorts.set(client, parseInteger(value));
    else if (name !== 'capa') throw new CommandError(`ERR Unrecognized REPLCONF option: ${option}`);
  }
  return OK;
}

function psync({ client, replication }: ReplicationCall, argv: Argv): typeof BLOCKED {
  if (replication.master && !replication.master.isUp) {
    throw new CommandError("NOMASTERLINK Can't SYNC while not connected with my master");
  }
  const request = { replid: argument(argv, 1).toLowerCase(), offset: parseInteger(argument(argv, 2)) };
  const listeningPort = replication.announcedPorts.get(client) ?? 0;
  if (client.connection) replication.replicas.accept(client.connection, listeningPort, request);
  return BLOCKED;
}

export const REPLICATION_COMMANDS: readonly Command<ReplicationCall>[] = [
  { name: 'wait', arity: 3, syntax: 'numreplicas timeout', flags: ['noscript'], run: wait },
  {
    name: 'role',
    arity: 1,
    syntax: '',
    flags: ['noscript', 'stale'],
    run: ({ server, replication }) => role(server, replication),
  },
  { name: 'replicaof', arity: 3, syntax: '<host port|NO ONE>', flags: ['noscript', 'stale'], run: replicaOf },
  { name: 'slaveof', arity: 3, syntax: '<host port|NO ONE>', flags: ['noscript', 'stale'], run: replicaOf },
  { name: 'replconf', arity: -1, syntax: '[option value ...]', flags: ['noscript', 'stale'], run: replconf },
  { name: 'psync', arity: -3, syntax: 'replicationid offset', flags: ['noscript', 'no_multi'], run: psync },
];
