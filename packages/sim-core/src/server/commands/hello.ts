import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { mapReply, type TypedReply } from '../../resp/typed-reply.ts';
import { parseInteger, syntaxError } from '../../store/arguments.ts';
import { argument, type Call, type Command } from '../command.ts';
import { REDIS_VERSION } from '../version.ts';
import { parseClientName } from './client.ts';

const NO_PASSWORD =
  'ERR AUTH <password> called without any password configured for the default user. Are you sure your configuration is correct?';
const NOT_AUTHENTICATED =
  'NOAUTH HELLO must be called with the client already authenticated, otherwise the HELLO AUTH <user> <pass> option can be used to authenticate the client and select the RESP protocol version at the same time';

/** The only user is `default`, who takes any password while there is none. */
function logIn({ server: { config }, client }: Call, user: Bytes, password: Bytes): void {
  if (user !== 'default' || (config.requirepass !== '' && password !== config.requirepass)) {
    throw new CommandError('WRONGPASS invalid username-password pair or user is disabled.');
  }
  client.isAuthenticated = true;
}

function auth(call: Call, argv: Argv): Reply {
  if (argv.length > 3) throw syntaxError();
  if (argv.length === 2 && call.server.config.requirepass === '') throw new CommandError(NO_PASSWORD);
  logIn(call, argv.length === 2 ? 'default' : argument(argv, 1), argument(argv, argv.length - 1));
  return OK;
}

function hello(call: Call, argv: Argv): TypedReply {
  const { server, client } = call;
  const asked = argv[1];
  const protocol =
    asked === undefined
      ? client.protocol
      : parseInteger(asked, 'ERR Protocol version is not an integer or out of range');
  if (protocol !== 2 && protocol !== 3) throw new CommandError('NOPROTO unsupported protocol version');
  let credentials: [user: Bytes, password: Bytes] | undefined;
  let { name } = client;
  for (let index = 2; index < argv.length; index++) {
    const option = argument(argv, index);
    if (option.toLowerCase() === 'auth' && index + 2 < argv.length) {
      credentials = [argument(argv, ++index), argument(argv, ++index)];
    } else if (option.toLowerCase() === 'setname' && index + 1 < argv.length) {
      name = parseClientName(argument(argv, ++index));
    } else throw new CommandError(`ERR Syntax error in HELLO option '${option}'`);
  }
  if (credentials) logIn(call, ...credentials);
  if (server.needsPassword(client)) throw new CommandError(NOT_AUTHENTICATED);
  client.name = name;
  client.protocol = protocol;
  const { mode } = server.options;
  const role: Record<string, Bytes> = mode === 'sentinel' ? {} : { role: server.hooks.role() };
  const about = { server: 'redis', version: REDIS_VERSION, proto: protocol, id: client.id, mode, ...role, modules: [] };
  return mapReply(about);
}

const flags = ['noscript', 'stale', 'no_auth'] as const;

export const HELLO_COMMANDS: readonly Command[] = [
  { name: 'auth', arity: -2, syntax: '[username] password', flags, run: auth },
  { name: 'hello', arity: -1, syntax: '[protover [AUTH username password] [SETNAME name]]', flags, run: hello },
];
