import type { Argv, ErrorReply, Reply } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { Client } from './client.ts';
import { BLOCKED, type Call, type Invocation, orError } from './command.ts';
import type { Hooks, Request } from './hooks.ts';
import type { Server } from './server.ts';

const QUEUED: Reply = { status: 'QUEUED' };

export function firstRefusal(checks: Hooks['admit'], request: Request): ErrorReply | undefined {
  for (const check of checks) {
    const refusal = check(request);
    if (refusal) return refusal;
  }
  return undefined;
}

function execute(server: Server, client: Client, invocation: Invocation, mayBlock: boolean): TypedReply | typeof BLOCKED {
  const call: Call = {
    server,
    client,
    mayBlock,
    protocol: client.protocol,
    keyspace: server.keyspace,
    random: server.commandRandom,
    propagate: (effect) => server.changes.propagate(effect),
  };
  return orError(() => invocation.command.run(call, invocation.argv));
}

/** Runs a command of a transaction or a script, with no further checks. */
export function executeNested(server: Server, client: Client, invocation: Invocation): TypedReply {
  const reply = execute(server, client, invocation, false);
  if (reply === BLOCKED) throw new Error(`${invocation.command.name} blocked where it may not`);
  return reply;
}

export function endTransaction(server: Server, client: Client): void {
  client.transaction = undefined;
  server.watches.clear(client);
}

function refuseOutOfContext(server: Server, client: Client, { command, flags }: Invocation): ErrorReply | undefined {
  if (client.transaction && flags.includes('nomulti')) return { error: 'ERR Command not allowed inside a transaction' };
  if (!server.channels.isSubscriber(client) || flags.includes('subscriber')) return undefined;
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
    if (transaction) transaction.failed = true;
    if (!isExec) return refusal;
    endTransaction(server, client);
    return { error: execError ?? `EXECABORT Transaction discarded because of: ${refusal.error.replace(/^ERR /, '')}` };
  };
  if ('error' in resolved) return refuse(resolved);

  if (!client.isMaster) {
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
  const reply = server.changes.atomically(() => checkAndRun(server, client, argv, resolved));
  const name = 'command' in resolved ? resolved.command.name : undefined;
  for (const hook of server.hooks.afterCommand) hook(client, name);
  server.blockedPops.serve();
  return reply;
}
