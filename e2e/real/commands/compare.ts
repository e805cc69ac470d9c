import { isDeepStrictEqual } from 'node:util';
import { type Argv, isError, isStatus } from '../../../packages/sim-core/src/resp/reply.ts';
import { type TypedReply, toResp2 } from '../../../packages/sim-core/src/resp/typed-reply.ts';
import { type Agreement, alikeBy, within } from './family.ts';
import type { Outcome } from './sides.ts';
import { type Command, nameOf, writesAtRandom } from './steps.ts';

/** The real clock runs while the simulated one stands still, so a time counts as the simulator's if it is near. */
const CLOCK_TOLERANCE_MS = 120_000;
/** Where a command of the stream has its absolute time. */
const TIME_POSITIONS: Record<string, number> = { SET: 4, PEXPIREAT: 2, RESTORE: 2 };

const nearTime =
  (tolerance: number): Agreement =>
  (real, simulated, argv) =>
    within(Number(real) > 0 && Number(simulated) > 0 ? tolerance : 0)(real, simulated, argv);

/** The DUMP of a set or hash in a table follows the table's order, which Redis seeds at random. */
const TABLE_TYPES = ['\x02', '\x04'];
const CHECKSUM_BYTES = 8;

const COMMON_AGREEMENTS: Record<string, Agreement> = {
  DUMP: alikeBy((payload) =>
    typeof payload === 'string' && TABLE_TYPES.includes(payload.charAt(0))
      ? [...payload.slice(0, -CHECKSUM_BYTES)].sort()
      : payload,
  ),
  TTL: nearTime(CLOCK_TOLERANCE_MS / 1000),
  EXPIRETIME: nearTime(CLOCK_TOLERANCE_MS / 1000),
  PTTL: nearTime(CLOCK_TOLERANCE_MS),
  PEXPIRETIME: nearTime(CLOCK_TOLERANCE_MS),
};

/** Which types a reply has at each depth, whatever their order and number. */
function typesOf(reply: TypedReply): string {
  if (Array.isArray(reply)) return `[${[...new Set(reply.map(typesOf))].sort()}]`;
  if (reply === null) return 'nil';
  if (typeof reply !== 'object') return typeof reply === 'string' ? 'bulk' : 'integer';
  const [type, content] = Object.entries(reply)[0] ?? [];
  return Array.isArray(content) ? type + typesOf(content) : String(type);
}

function replyAgrees({ argv: outer, inner: argv = outer, family }: Command, real: TypedReply, simulated: TypedReply) {
  if (isDeepStrictEqual(real, simulated)) return true;
  const agreement = family.agreements?.[nameOf(argv)] ?? COMMON_AGREEMENTS[nameOf(argv)];
  const [wanted, got] = [toResp2(real), toResp2(simulated)];
  if (!agreement || isError(wanted) || typesOf(real) !== typesOf(simulated)) return false;
  return agreement(wanted, got, argv);
}

/** The real replies, with the simulated one in place of each that may pass for it. */
function alignReplies(commands: readonly Command[], real: TypedReply[], simulated: TypedReply[]): TypedReply[] {
  const queued: Command[] = [];
  return real.map((reply, i) => {
    const [command, other = null] = [commands[i], simulated[i]];
    if (!command) return reply;
    const plain = toResp2(reply);
    if (isStatus(plain) && plain.status === 'QUEUED') queued.push(command);
    if (nameOf(command.argv) === 'DISCARD') queued.length = 0;
    if (nameOf(command.argv) !== 'EXEC') return replyAgrees(command, reply, other) ? other : reply;
    const executed = queued.splice(0);
    return Array.isArray(reply) && Array.isArray(other) ? alignReplies(executed, reply, other) : reply;
  });
}

function alignEffect(real: Argv, simulated: Argv, isRandom: boolean): Argv {
  if (isRandom && real[0] === simulated[0] && real.length === simulated.length) return simulated;
  const position = TIME_POSITIONS[nameOf(real)] ?? Number.NaN;
  const time = simulated[position];
  const isNear = Number(time) > 0 && Math.abs(Number(real[position]) - Number(time)) < CLOCK_TOLERANCE_MS;
  return time !== undefined && isNear ? real.with(position, time) : real;
}

/** SORT looks up a set's members in the order of its table, so misses may change places with one another. */
function withMissesSorted({ notifications }: Outcome): string[] {
  const texts = notifications.map((notification) => JSON.stringify(notification));
  const misses = texts.filter((text) => text.includes('keymiss')).sort();
  return texts.map((text) => (text.includes('keymiss') ? (misses.pop() ?? text) : text));
}

/** What the simulator should have done: the real outcome, but for the differences that are allowed. */
export function expectedOutcome(commands: readonly Command[], real: Outcome, simulated: Outcome): Outcome {
  const isRandom = commands.some(writesAtRandom);
  return {
    replies: alignReplies(commands, real.replies, simulated.replies),
    effects: real.effects.map((effect, i) => alignEffect(effect, simulated.effects[i] ?? [], isRandom)),
    notifications: isDeepStrictEqual(withMissesSorted(real), withMissesSorted(simulated))
      ? simulated.notifications
      : real.notifications,
  };
}
