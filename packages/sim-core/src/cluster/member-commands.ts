import ipRegex from 'ip-regex';
import { HIGHEST_PORT } from '../network/network.ts';
import { type Argv, CommandError, OK, type Reply } from '../resp/reply.ts';
import { argument, type Command, refuseBeyond } from '../server/command.ts';
import { parseInteger, syntaxError } from '../store/arguments.ts';
import { BUS_PORT_OFFSET } from './member.ts';
import { type ClusterCall, knownMember } from './slot-commands.ts';

const IP_ADDRESS = ipRegex({ exact: true });

function meet({ cluster }: ClusterCall, argv: Argv): Reply {
  refuseBeyond(argv, 5);
  const [ip, portText, busPortText] = [argument(argv, 2), argument(argv, 3), argv[4]];
  const port = parseInteger(portText, `ERR Invalid TCP base port specified: ${portText}`);
  const busPort =
    busPortText === undefined
      ? port + BUS_PORT_OFFSET
      : parseInteger(busPortText, `ERR Invalid TCP bus port specified: ${busPortText}`);
  if (!IP_ADDRESS.test(ip) || [port, busPort].some((value) => value <= 0 || value > HIGHEST_PORT)) {
    throw new CommandError(`ERR Invalid node address specified: ${ip}:${portText}`);
  }
  cluster.membership.meet(ip, port, busPort);
  return OK;
}

function forget({ cluster }: ClusterCall, argv: Argv): Reply {
  const { myself } = cluster.table;
  const member = knownMember(cluster, argument(argv, 2));
  if (member === myself) throw new CommandError("ERR I tried hard but I can't forget myself...");
  if (member === myself.master) throw new CommandError("ERR Can't forget my master!");
  cluster.membership.forget(member);
  return OK;
}

function replicate({ cluster, keyspace }: ClusterCall, argv: Argv): Reply {
  const { myself } = cluster.table;
  const master = knownMember(cluster, argument(argv, 2));
  if (master === myself) throw new CommandError("ERR Can't replicate myself");
  if (!master.isMaster) throw new CommandError('ERR I can only replicate a master, not a replica.');
  if (myself.isMaster && (myself.slots.length > 0 || keyspace.size > 0)) {
    throw new CommandError('ERR To set a master the node must be empty and without assigned slots.');
  }
  cluster.follow(master);
  return OK;
}

function failover({ cluster }: ClusterCall, argv: Argv): Reply {
  refuseBeyond(argv, 3);
  const option = argv[2]?.toLowerCase();
  if (option !== undefined && option !== 'force' && option !== 'takeover') throw syntaxError();
  const { master } = cluster.table.myself;
  if (!master) throw new CommandError('ERR You should send CLUSTER FAILOVER to a replica');
  if (!option && (master.health === 'fail' || !cluster.bus.linkTo(master))) {
    throw new CommandError('ERR Master is down or failed, please use CLUSTER FAILOVER FORCE');
  }
  cluster.manualFailover.request(master, option ?? 'default');
  return OK;
}

function bumpEpoch({ cluster: { table } }: ClusterCall): Reply {
  const outcome = table.bumpEpochUnlessHighest('command') ? 'BUMPED' : 'STILL';
  return { status: `${outcome} ${table.myself.configEpoch}` };
}

function setConfigEpoch({ cluster: { table } }: ClusterCall, argv: Argv): Reply {
  const epoch = parseInteger(argument(argv, 2));
  if (epoch < 0) throw new CommandError(`ERR Invalid config epoch specified: ${epoch}`);
  if (table.members.length > 1) {
    throw new CommandError('ERR The user can assign a config epoch only when the node does not know any other node.');
  }
  if (table.myself.configEpoch !== 0) throw new CommandError('ERR Node config epoch is already non-zero');
  table.raiseCurrentEpoch(epoch);
  table.raiseConfigEpoch(table.myself, epoch);
  return OK;
}

function countFailureReports({ cluster }: ClusterCall, argv: Argv): Reply {
  return cluster.failures.reportersOf(knownMember(cluster, argument(argv, 2))).length;
}

export const MEMBER_COMMANDS: readonly Command<ClusterCall>[] = [
  { name: 'cluster|meet', arity: -4, syntax: 'ip port [bus-port]', flags: ['stale'], run: meet },
  { name: 'cluster|forget', arity: 3, syntax: 'node-id', flags: ['stale'], run: forget },
  { name: 'cluster|replicate', arity: 3, syntax: 'node-id', flags: ['stale'], run: replicate },
  { name: 'cluster|failover', arity: -2, syntax: '[FORCE|TAKEOVER]', flags: ['stale'], run: failover },
  { name: 'cluster|bumpepoch', arity: 2, syntax: '', flags: ['stale'], run: bumpEpoch },
  { name: 'cluster|set-config-epoch', arity: 3, syntax: 'config-epoch', flags: ['stale'], run: setConfigEpoch },
  { name: 'cluster|count-failure-reports', arity: 3, syntax: 'node-id', flags: ['stale'], run: countFailureReports },
];
