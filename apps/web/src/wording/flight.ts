import {
  type Argv,
  display,
  type Flight,
  formatCommand,
  formatReply,
  isArray,
  isError,
  isStatus,
  type Reply,
} from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { formatDuration, hostName } from './format.ts';

const LONGEST_ARGUMENT = 48;

/** The few words on a message's label. */
export function flightCaption(flight: Flight): string {
  const { label, request, command = [], reply, redirect } = flight;
  const operation = request?.operation ?? 'command';
  switch (label.kind) {
    case 'commands': {
      const question = sentinelQuestion(command);
      if (question) return t(`caption.${question}`);
      const asking = label.commands[0]?.[0]?.toUpperCase() === 'ASKING' ? 'ASKING + ' : '';
      return asking + (operation === 'command' ? commandCaption(command) : t(`caption.${operation}`));
    }
    case 'replies':
      if (redirect?.type === 'redirect.tryagain') return 'TRYAGAIN';
      if (redirect) return `${redirect.type === 'redirect.ask' ? 'ASK' : 'MOVED'} ${redirect.slot} → ${redirect.to}`;
      return outcomeOf(flight) ?? replyCaption(reply ?? null);
    case 'push':
      return t(`caption.${pushKind(label.push)}`);
    case 'bus':
      return label.type;
    default:
      return t(`caption.${label.kind}`);
  }
}

/** The message as Redis has it, a line for each command or reply. */
export function flightWords({ label }: Flight): string[] {
  switch (label.kind) {
    case 'commands':
    case 'stream':
      return label.commands.map((argv) => formatCommand(argv.map(shorten)));
    case 'replies':
      return label.replies.flatMap((reply) => (isError(reply) ? `-${display(reply.error)}` : formatReply(reply)));
    case 'push':
      return formatReply(label.push);
    case 'ack':
      return [`REPLCONF ACK ${label.offset}`];
    case 'bus':
      return [label.type];
    case 'snapshot':
      return ['RDB'];
  }
}

/** What the message means, in a sentence. */
export function flightMeaning(flight: Flight): string {
  const { label, request, redirect } = flight;
  const hosts = { from: hostName(flight.from), to: hostName(flight.to) };
  if (redirect)
    return t(`meaning.${redirect.type}`, { ...hosts, slot: redirect.slot, owner: 'to' in redirect && redirect.to });
  switch (label.kind) {
    case 'commands':
      return t(`meaning.${request?.operation ?? purposeOf(flight)}`, hosts);
    case 'replies': {
      const outcome = outcomeOf(flight);
      return outcome ? t('meaning.outcome', { ...hosts, outcome }) : t('meaning.reply', hosts);
    }
    case 'push':
      return t(`meaning.${pushKind(label.push)}`, hosts);
    case 'bus':
      return t(`meaning.bus.${label.type}`, { ...hosts, bytes: label.bytes });
    default:
      return t(`meaning.${label.kind}`, { ...hosts, ...label });
  }
}

/** For a command that no app sent. */
function purposeOf({ from, to, command = [], traffic }: Flight): string {
  if (from === to) return 'cli';
  if (traffic === 'gossip') return 'upkeep';
  return sentinelQuestion(command) ?? (command[0] === 'PSYNC' ? 'psync' : 'command');
}

/** One command does both jobs: its last argument is `*`, or the id of a Sentinel that wants a vote. */
function sentinelQuestion(argv: Argv): 'is-down' | 'ask-vote' | undefined {
  if (argv[1]?.toLowerCase() !== 'is-master-down-by-addr') return undefined;
  return argv.at(-1) === '*' ? 'is-down' : 'ask-vote';
}

function outcomeOf(flight: Flight): string | undefined {
  const { command = [], reply } = flight;
  const question = sentinelQuestion(command);
  if (!question || !isArray(reply)) return lockOutcome(flight);
  const [isDown, leader] = reply;
  if (question === 'is-down') return t(isDown ? 'caption.agrees' : 'caption.disagrees');
  return t(leader === command.at(-1) ? 'caption.voted' : 'caption.voted-elsewhere');
}

/** A status or an error goes by its first word, as in FULLRESYNC or CLUSTERDOWN. */
function replyCaption(reply: Reply): string {
  if (isStatus(reply)) return display(reply.status).replace(/ .*/, '');
  return isError(reply) ? display(reply.error).replace(/^(?!ERR )(\S+) .*/, '$1') : formatReply(reply).join(' ');
}

/** A lock script answers nil or a number; this says what the client makes of that. */
function lockOutcome({ request, reply }: Flight): string | undefined {
  if (reply === undefined || isError(reply)) return undefined;
  switch (request?.operation) {
    case 'lock.acquire':
      // A fenced lock's grant is its token, as text.
      if (typeof reply === 'string') return t('caption.token', { token: reply });
      return reply === null ? t('caption.granted') : t('caption.busy', { ttl: formatDuration(Number(reply)) });
    case 'lock.renew':
      return t(reply ? 'caption.renewed' : 'caption.gone');
    case 'lock.release':
      return t(reply ? 'caption.released' : 'caption.gone');
    case 'semaphore.acquire':
    case 'rate.acquire':
      return isArray(reply) ? t(reply[0] === 1 ? 'caption.granted' : 'caption.none-free') : undefined;
    case 'subscribe':
      return t('caption.subscribed');
    default:
      return undefined;
  }
}

function pushKind([kind, channel]: readonly Reply[]): string {
  if (kind === 'sunsubscribe') return 'subscription-ended';
  if (channel === '+switch-master') return 'switch-master';
  if (String(channel).startsWith('redisson_sc:')) return 'permit-message';
  if (String(channel).startsWith('redisson_countdownlatch__')) return 'latch-message';
  return /^redisson_(lock__channel|rwlock)/.test(String(channel)) ? 'unlock-message' : 'message';
}

/** Leaves out the addresses, ids and payloads that would crowd out what the command is about. */
function commandCaption(argv: Argv): string {
  const [name = '', subcommand = ''] = argv.map((argument) => argument.toUpperCase());
  if (name === 'MIGRATE') return formatCommand([name, ...(argv[3] ? [argv[3]] : argv.slice(argv.indexOf('KEYS') + 1))]);
  if (name === 'PSYNC') return `PSYNC ${argv[1] === '?' ? '?' : '…'} ${argv[2]}`;
  if (name.startsWith('RESTORE')) return formatCommand(argv.slice(0, 2));
  return formatCommand(subcommand === 'SETSLOT' ? argv.slice(1, 4) : argv);
}

/** A script's text is cut short. */
function shorten(argument: string): string {
  return argument.includes('\n') ? `${argument.trim().replace(/\s+/g, ' ').slice(0, LONGEST_ARGUMENT)}...` : argument;
}
