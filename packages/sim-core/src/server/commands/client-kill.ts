import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { parseInteger, syntaxError } from '../../store/arguments.ts';
import { argumentPairs, type Call, type Command } from '../command.ts';

const TYPES = ['normal', 'pubsub', 'replica', 'master'] as const;
const BAD_ID = 'ERR client-id should be greater than 0';

interface Filter {
  type?: (typeof TYPES)[number];
  id?: number;
  skipsCaller: boolean;
}

function parseFilter(argv: Argv): Filter {
  const filter: Filter = { skipsCaller: true };
  for (const [option, value] of argumentPairs(argv, 2)) {
    const [name, word] = [option.toLowerCase(), value.toLowerCase()];
    if (name === 'type') {
      const type = TYPES.find((known) => known === (word === 'slave' ? 'replica' : word));
      if (!type) throw new CommandError(`ERR Unknown client type '${value}'`);
      filter.type = type;
    } else if (name === 'id') {
      filter.id = parseInteger(value, BAD_ID);
      if (filter.id < 1) throw new CommandError(BAD_ID);
    } else if (name === 'skipme' && (word === 'yes' || word === 'no')) filter.skipsCaller = word === 'yes';
    else throw syntaxError();
  }
  return filter;
}

function kill({ server, client: caller }: Call, argv: Argv): Reply {
  // The old form names an address, and simulated clients have none.
  if (argv.length === 3) throw new CommandError('ERR No such client');
  const { type, id, skipsCaller } = parseFilter(argv);
  const isWanted = (kind: Filter['type']): boolean => type === undefined || type === kind;
  let killed = 0;
  for (const connection of [...server.connections]) {
    const { client } = connection;
    if (!isWanted(server.channels.isSubscriber(client) ? 'pubsub' : 'normal')) continue;
    if ((id !== undefined && id !== client.id) || (skipsCaller && client === caller)) continue;
    if (client === caller) connection.quit();
    else connection.close();
    killed++;
  }
  for (const [kind, killLinks] of server.hooks.killLinks) if (id === undefined && isWanted(kind)) killed += killLinks();
  return killed;
}

export const CLIENT_KILL_COMMAND: Command = {
  name: 'client|kill',
  arity: -3,
  syntax: '<ID client-id|TYPE <NORMAL|MASTER|REPLICA|PUBSUB>> [SKIPME <YES|NO>]',
  flags: ['noscript', 'stale'],
  run: kill,
};
