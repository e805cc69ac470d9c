import { type Argv, CommandError, NIL_ARRAY, OK, type Reply } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import { argument, type Command } from '../server/command.ts';
import { parseInteger } from '../store/arguments.ts';
import { matchesGlob } from '../store/glob.ts';
import { isAt, MASTER_NAME, parseSetting } from './conf.ts';
import { NOBODY } from './down.ts';
import { castVote } from './election.ts';
import { Failover } from './failover.ts';
import { hearHello } from './hello.ts';
import { describe, sentinelFields } from './introspection.ts';
import { HELLO_CHANNEL } from './periods.ts';
import { rankReplicas } from './replica-choice.ts';
import type { Sentinel } from './sentinel.ts';

type Run = (sentinel: Sentinel, argv: Argv) => TypedReply;

/** What a Sentinel keeps of a data node's commands. */
const SHARED_COMMANDS = [
  'ping',
  'hello',
  'auth',
  'command',
  'info',
  'client',
  'subscribe',
  'unsubscribe',
  'psubscribe',
  'punsubscribe',
];

function masterAddress({ advertisedMaster: { ip, port } }: Sentinel, argv: Argv): Reply {
  return argv[2] === MASTER_NAME ? [ip, String(port)] : NIL_ARRAY;
}

/** A Sentinel votes even in TILT, and even if it sees nothing wrong with the master. */
function isMasterDown(sentinel: Sentinel, argv: Argv): Reply {
  const asked = { ip: argument(argv, 2), port: parseInteger(argument(argv, 3)) };
  const epoch = parseInteger(argument(argv, 4));
  const candidateId = argument(argv, 5);
  if (!isAt(asked, sentinel.master)) return [0, NOBODY, 0];
  const isDown = sentinel.master.sdown !== undefined && !sentinel.tilt.isOn;
  const vote = candidateId === NOBODY ? undefined : castVote(sentinel, candidateId, epoch);
  return [Number(isDown), vote?.leaderId ?? NOBODY, vote?.epoch ?? 0];
}

function checkQuorum({ peers, settings, majority }: Sentinel): Reply {
  const usable = 1 + peers.filter(({ sdown }) => !sdown).length;
  const unmet = [
    ...(usable < settings.quorum ? ['the specified quorum for this master'] : []),
    ...(usable < majority ? ['the majority and authorize a failover'] : []),
  ].map((goal) => `Not enough available Sentinels to reach ${goal}`);
  return unmet.length > 0
    ? { error: `NOQUORUM ${usable} usable Sentinels. ${unmet.join('. ')}` }
    : { status: `OK ${usable} usable Sentinels. Quorum and failover authorization can be reached` };
}

function forceFailover(sentinel: Sentinel): Reply {
  if (sentinel.failover) throw new CommandError('INPROG Failover already in progress');
  if (rankReplicas(sentinel).length === 0) throw new CommandError('NOGOODSLAVE No suitable replica to promote');
  sentinel.failover = new Failover(sentinel, 'forced');
  return OK;
}

function reset(sentinel: Sentinel, argv: Argv): Reply {
  if (!matchesGlob(argument(argv, 2), MASTER_NAME)) return 0;
  sentinel.reset();
  return 1;
}

/** The options before a bad one stay set. */
function set(sentinel: Sentinel, argv: Argv): Reply {
  for (let index = 3; index < argv.length; index += 2) {
    const option = argument(argv, index);
    const text = argv[index + 1];
    if (text === undefined || !Object.hasOwn(sentinel.settings, option.toLowerCase())) {
      throw new CommandError(`ERR Unknown option or number of arguments for SENTINEL SET '${option}'`);
    }
    const value = parseSetting(text);
    if (value === undefined) throw new CommandError(`ERR Invalid argument '${text}' for SENTINEL SET '${option}'`);
    Object.assign(sentinel.settings, { [option.toLowerCase()]: value });
    sentinel.save();
    sentinel.announce('+set', sentinel.master, `${option} ${text}`);
  }
  return OK;
}

function publish(sentinel: Sentinel, argv: Argv): Reply {
  if (argv[1] !== HELLO_CHANNEL) throw new CommandError('ERR Only HELLO messages are accepted by Sentinel instances.');
  hearHello(sentinel, argument(argv, 2));
  return 1;
}

const command = (name: string, arity: number, syntax: string, run: Run): Command<Sentinel> => ({
  name,
  arity,
  syntax,
  flags: [],
  run,
});

/** A subcommand whose first argument is the master's name. */
const ofMaster = (name: string, run: Run, arity = 3, syntax = 'master-name'): Command<Sentinel> =>
  command(`sentinel|${name}`, arity, syntax, (sentinel, argv) => {
    if (argv[2] !== MASTER_NAME) throw new CommandError('ERR No such master with that name');
    return run(sentinel, argv);
  });

const listReplicas: Run = (sentinel) => sentinel.replicas.map((replica) => describe(sentinel, replica));

const COMMANDS: readonly Command<Sentinel>[] = [
  command('role', 1, '', () => ['sentinel', [MASTER_NAME]]),
  command('publish', 3, 'channel message', publish),
  command('sentinel|myid', 2, '', ({ id }) => id),
  command('sentinel|masters', 2, '', (sentinel) => [describe(sentinel, sentinel.master)]),
  command('sentinel|get-master-addr-by-name', 3, 'master-name', masterAddress),
  command('sentinel|is-master-down-by-addr', 6, 'ip port current-epoch runid', isMasterDown),
  command('sentinel|reset', 3, 'pattern', reset),
  ofMaster('master', (sentinel) => describe(sentinel, sentinel.master)),
  ofMaster('replicas', listReplicas),
  ofMaster('slaves', listReplicas),
  ofMaster('sentinels', (sentinel) => sentinel.peers.map((peer) => describe(sentinel, peer))),
  ofMaster('ckquorum', checkQuorum),
  ofMaster('failover', forceFailover),
  ofMaster('set', set, -5, 'master-name option value [option value ...]'),
];

/** Leaves the server with a Sentinel's commands and no others. */
export function useSentinelCommands(sentinel: Sentinel): void {
  const { commands, hooks } = sentinel.server;
  commands.keepOnly(SHARED_COMMANDS);
  commands.addFor(COMMANDS, () => sentinel);
  hooks.info.set('Sentinel', () => sentinelFields(sentinel));
}
