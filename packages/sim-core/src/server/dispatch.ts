import type { Argv, ErrorReply, Reply } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { Client } from './client.ts';
import { BLOCKED, type Call, type Invocation, orError } from './command.ts';
import type { Hooks, Request } from './hooks.ts';
import { notify } from './notifications.ts';
import type { Server } from './server.ts';

const QUEUED: Reply = { status: 'QUEUED' };
const NO_PASSWORD: ErrorReply = { error: 'NOAUTH Authentication required.' };

/** What a script sets for the commands that it calls. */
type Overrides = Partial<Pick<Call, 'protocol' | 'propagate' | 'isScripted'>>;

export function firstRefusal(checks: Hooks['admit'], request: Request): ErrorReply | undefined {
  for (const check of checks) {
    const refusal = check(request);
    if (refusal) return refusal;
  }
  return undefined;
}

function execute(
  server: Server,
  client: Client,
  invocation: Invocation,
  mayBlock: boolean,
  overrides?: Overrides,
): TypedReply | typeof BLOCKED {
  const { db } = client;
  const call: Call = {
    server,
    client,
    mayBlock,
    isScripted: overrides?.isScripted,
    protocol: overrides?.protocol ?? client.protocol,
    keyspace: server.databases.at(db),
    databases: server.databases,
    settings: server.config,
    random: server.commandRandom,
    propagate: overrides?.propagate ?? ((effect) => server.changes.propagate(effect, db)),
    notify: (type, event, key, index = db) => notify(server, type, event, key, index),
  };
  const { command, argv } = invocation;
  server.changes.isReading = invocation.flags.includes('readonly');
  const reply = orError(() => command.run(call, argv));
  server.changes.isReading = false;
  server.stats.ran(command.name, reply);
  return reply;
}

/** Runs a command of a transaction or a script, with no further checks. */
export function executeNested(
  server: Server,
  client: Client,
  invocation: Invocation,
  overrides?: Overrides,
): TypedReply {
  const reply = execute(server, client, invocation, false, overrides);
  if (reply === BLOCKED) throw new Error(`${invocation.command.name} blocked where it may not`);
  return reply;
}

export function endTransaction(server: Server, client: Client): void {
  client.transaction = undefined;
  server.watches.clear(client);
}

function refuseOutOfContext(server: Server, client: Client, { command, flags }: Invocation): ErrorReply | undefined {
  if (client.protocol === 3 || !server.channels.isSubscriber(client) || flags.includes('subscriber')) return undefined;
  const allowed = '(P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET';
  return { error: `ERR Can't execute '${command.name}': only ${allowed} are allowed in this context` };
}

/** Redis's processCommand: the checks in their order, then the queue or the command itself. */
function checkAndRun(
  server: Server,
  client: Client,
  argv: Argv,
  resolved: Invocation | ErrorReply,
): TypedReply | typeof BLOCKED {
  const { transaction } = client;
  const isExec = argv[0]?.toLowerCase() === 'exec';
  const refuse = (refusal: ErrorReply, execError?: string): ErrorReply => {
    server.stats.refused(client.lastCommand, refusal.error);
    if (transaction) transaction.failed = true;
    if (!isExec) return refusal;
    endTransaction(server, client);
    return { error: execError ?? `EXECABORT Transaction discarded because of: ${refusal.error.replace(/^ERR /, '')}` };
  };
  if ('error' in resolved) return refuse(resolved);

  if (!client.isMaster) {
    if (server.needsPassword(client) && !resolved.flags.includes('no_auth')) return refuse(NO_PASSWORD);
    if (transaction && resolved.flags.includes('no_multi')) {
      return refuse({ error: 'ERR Command not allowed inside a transaction' });
    }
    const request = { client, invocations: isExec && transaction ? [resolved, ...transaction.queued] : [resolved] };
    const redirect = firstRefusal(server.hooks.route, request);
    if (redirect) return refuse(redirect, redirect.error);
    const refusal = firstRefusal(server.hooks.admit, request) ?? refuseOutOfContext(server, client, resolved);
    if (refusal) return refuse(refusal);
  }

  if (!transaction || resolved.flags.includes('unqueued')) return execute(server, client, resolved, true);
  transaction.queued.push(resolved);
  return QUEUED;
}

/** Handles one top-level command. `resolved` is what the command table made of `argv`. */
export function dispatch(
  server: Server,
  client: Client,
  argv: Argv,
  resolved: Invocation | ErrorReply,
): TypedReply | typeof BLOCKED {
  const name = 'command' in resolved ? resolved.command.name : undefined;
  client.lastCommand = name ?? server.commands.find(argv)?.name;
  client.activeSeconds = server.wallSeconds;
  const reply = server.changes.atomically(() => checkAndRun(server, client, argv, resolved));
  for (const hook of server.hooks.afterCommand) hook(client, name);
  server.blockedPops.serve();
  return reply;
}
