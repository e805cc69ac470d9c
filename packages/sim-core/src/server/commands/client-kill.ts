import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { parseInteger, syntaxError } from '../../store/arguments.ts';
import type { Client } from '../client.ts';
import { argument, type Call } from '../command.ts';
import type { Server } from '../server.ts';

const TYPES = ['normal', 'pubsub', 'replica', 'master'] as const;
const BAD_ID = 'ERR client-id should be greater than 0';

type ClientType = (typeof TYPES)[number];

interface Filter {
  type?: ClientType;
  id?: number;
  addr?: Bytes;
  laddr?: Bytes;
  skipsCaller: boolean;
}

export function parseClientType(text: Bytes): ClientType {
  const word = text.toLowerCase();
  const type = TYPES.find((known) => known === (word === 'slave' ? 'replica' : word));
  if (!type) throw new CommandError(`ERR Unknown client type '${text}'`);
  return type;
}

export const typeOf = ({ channels }: Server, client: Client): ClientType =>
  channels.isSubscriber(client) ? 'pubsub' : 'normal';

function parseFilter(argv: Argv): Filter {
  const filter: Filter = { skipsCaller: true };
  for (let index = 2; index < argv.length; index += 2) {
    const [name, value] = [argument(argv, index).toLowerCase(), argv[index + 1]];
    if (value === undefined) throw syntaxError();
    if (name === 'type') filter.type = parseClientType(value);
    else if (name === 'addr' || name === 'laddr') filter[name] = value;
    else if (name === 'id') {
      filter.id = parseInteger(value, BAD_ID);
      if (filter.id < 1) throw new CommandError(BAD_ID);
    } else if (name === 'skipme' && /^(yes|no)$/i.test(value)) filter.skipsCaller = value.toLowerCase() === 'yes';
    else if (name !== 'user') throw syntaxError();
    else if (value !== 'default') throw new CommandError(`ERR No such user '${value}'`);
  }
  return filter;
}

function killMatching({ server, client: caller }: Call, { type, id, addr, laddr, skipsCaller }: Filter): number {
  if (laddr !== undefined && laddr !== server.address) return 0;
  const fits = <Value>(wanted: Value | undefined, actual: Value): boolean => wanted === undefined || wanted === actual;
  let killed = 0;
  for (const connection of [...server.connections]) {
    const { client } = connection;
    if (!fits(type, typeOf(server, client)) || !fits(id, client.id) || !fits(addr, client.address)) continue;
    if (skipsCaller && client === caller) continue;
    if (client === caller) connection.quit();
    else connection.close();
    killed++;
  }
  // A replication link has neither an id nor an address.
  if (id !== undefined || addr !== undefined) return killed;
  for (const [kind, killLinks] of server.hooks.killLinks) if (fits(type, kind)) killed += killLinks();
  return killed;
}

/** The old form has an address alone, and answers OK rather than a count. */
export function kill(call: Call, argv: Argv): Reply {
  if (argv.length > 3) return killMatching(call, parseFilter(argv));
  const killed = killMatching(call, { addr: argument(argv, 2), skipsCaller: false });
  return killed > 0 ? OK : { error: 'ERR No such client' };
}
