import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { everyKey, firstKey, type KeyFinder } from '../../store/command.ts';
import { matchesGlob } from '../../store/glob.ts';
import type { ChannelKind } from '../channels.ts';
import type { Client } from '../client.ts';
import { argument, type Call, type Command, refuseBeyond } from '../command.ts';

/** Redis confirms each channel apart. The first is the command's reply, and the rest follow as pushes. */
function confirm(client: Client, [first = [], ...rest]: readonly (readonly Reply[])[]): TypedReply {
  for (const confirmation of rest) client.push(confirmation);
  return { pushed: first };
}

/** Shard channels are routed like keys. */
function routing(kind: ChannelKind, flags: Command['flags'], keys: KeyFinder): Pick<Command, 'flags' | 'keys'> {
  return kind === 's' ? { flags: [...flags, 'channels'], keys } : { flags };
}

function subscriptionCommands(kind: ChannelKind): Command[] {
  const subscribe = ({ server, client, mayBlock }: Call, argv: Argv): TypedReply => {
    if (kind === 's' && !mayBlock) throw new CommandError("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client");
    const confirmations = argv.slice(1).map((name) => server.channels.subscribe(kind, client, name));
    return confirm(client, confirmations);
  };
  const unsubscribe = ({ server: { channels }, client }: Call, argv: Argv): TypedReply => {
    const names = argv.length > 1 ? argv.slice(1) : channels.names(kind, client);
    const confirmations = (names.length > 0 ? names : [null]).map((name) => channels.unsubscribe(kind, client, name));
    return confirm(client, confirmations);
  };
  const noun = kind === 'p' ? 'pattern' : 'channel';
  const shared = routing(kind, ['noscript', 'stale', 'subscriber'], everyKey);
  return [
    { name: `${kind}subscribe`, arity: -2, syntax: `${noun} [${noun} ...]`, ...shared, run: subscribe },
    { name: `${kind}unsubscribe`, arity: -1, syntax: `[${noun} ...]`, ...shared, run: unsubscribe },
  ];
}

function channelCommands(kind: '' | 's'): Command[] {
  const publish = ({ server, propagate }: Call, argv: Argv): Reply => {
    const publication = { channel: argument(argv, 1), message: argument(argv, 2), sharded: kind === 's' };
    const receivers = server.channels.deliver(publication);
    // In a cluster the bus carries it, to replicas too.
    if (server.options.mode !== 'cluster') propagate(argv);
    for (const hook of server.hooks.published) server.changes.afterwards(() => hook(publication));
    return receivers;
  };
  const list = ({ server }: Call, argv: Argv): Reply => {
    refuseBeyond(argv, 3);
    const pattern = argv[2];
    return server.channels.names(kind).filter((name) => pattern === undefined || matchesGlob(pattern, name));
  };
  const count = ({ server }: Call, argv: Argv): Reply =>
    argv.slice(2).flatMap((name) => [name, server.channels.subscriberCount(kind, name)]);
  const prefix = kind === 's' ? 'pubsub|shard' : 'pubsub|';
  return [
    {
      name: `${kind}publish`,
      arity: 3,
      syntax: 'channel message',
      ...routing(kind, ['stale'], firstKey),
      run: publish,
    },
    { name: `${prefix}channels`, arity: -2, syntax: '[pattern]', flags: ['stale'], run: list },
    { name: `${prefix}numsub`, arity: -2, syntax: '[channel ...]', flags: ['stale'], run: count },
  ];
}

export const PUBSUB_COMMANDS: readonly Command[] = [
  ...(['', 'p', 's'] as const).flatMap(subscriptionCommands),
  ...(['', 's'] as const).flatMap(channelCommands),
  {
    name: 'pubsub|numpat',
    arity: 2,
    syntax: '',
    flags: ['stale'],
    run: ({ server }) => server.channels.names('p').length,
  },
];
