import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { type Argv, isError } from '../../../packages/sim-core/src/resp/reply.ts';
import { toResp2 } from '../../../packages/sim-core/src/resp/typed-reply.ts';
import type { RespConnection } from '../support/resp-connection.ts';
import { expectedOutcome } from './compare.ts';
import { type Outcome, RealSide, SimulatedSide } from './sides.ts';
import { nameOf, type Step, writesAtRandom } from './steps.ts';

const STEPS_PER_SEED = Number(process.env.STEPS ?? 1000);
const STEPS_AHEAD = 50;
const STEPS_RECALLED = 12;
const SHOWN_BYTES = 300;
/** OBJECT ENCODING deletes an expired key, so now and then it is left for the next command to find. */
const UNPROBED_EVERY = 4;

interface Run {
  seed: number;
  protocol: 2 | 3;
  config: Record<string, string>;
  nextStep(): Step;
}

/** A step, and its commands followed by those that ask for the encodings of `probed`. */
interface Turn {
  step: Step;
  probed: readonly string[];
  batch: Argv[];
}

/** The steps that the real server can be sent at once: none may follow one after which the sides need realigning. */
function drawAhead(nextStep: () => Step, doneCount: number): Turn[] {
  const turns: Turn[] = [];
  for (let number = doneCount + 1; number <= Math.min(doneCount + STEPS_AHEAD, STEPS_PER_SEED); number++) {
    const step = nextStep();
    const probed = number % UNPROBED_EVERY === 0 ? [] : step.keys;
    const probes = probed.map((key) => ['OBJECT', 'ENCODING', key]);
    turns.push({ step, probed, batch: [...step.commands.map(({ argv }) => argv), ...probes] });
    if (step.commands.some(writesAtRandom)) break;
  }
  return turns;
}

/** The last step, after those before it that named one of its keys or named none. */
function recall(history: readonly Step[]): string {
  const failed = history.at(-1)?.keys ?? [];
  return history
    .map((step, index) => ({ ...step, index }))
    .filter(({ keys }) => keys.length === 0 || failed.length === 0 || keys.some((key) => failed.includes(key)))
    .slice(-STEPS_RECALLED)
    .map(({ commands, index }) => `${index}: ${commands.map(({ argv }) => JSON.stringify(argv).slice(0, SHOWN_BYTES))}`)
    .join('\n');
}

function realignment({ commands }: Step, real: Outcome, simulated: Outcome): Argv[] {
  return commands.flatMap(({ argv, family }, i) => {
    const [wanted, got] = [toResp2(real.replies[i] ?? null), toResp2(simulated.replies[i] ?? null)];
    return isError(wanted) ? [] : (family.realign?.[nameOf(argv)]?.(wanted, got, argv) ?? []);
  });
}

/** Sends the same steps to both sides, and fails at the first on which they differ. */
export async function expectAgreement(connect: () => RespConnection, run: Run): Promise<void> {
  const { seed, protocol, config, nextStep } = run;
  const [realSide, simulatedSide] = [new RealSide(connect), new SimulatedSide()];
  await realSide.open();
  onTestFinished(() => realSide.close());
  const send = (commands: readonly Argv[]) => Promise.all([realSide.send(commands), simulatedSide.send(commands)]);

  const settings = Object.entries({ 'notify-keyspace-events': 'KEAmn', ...config }).flat();
  for (const { replies } of await send([['CONFIG', 'SET', ...settings]])) expect(replies).toEqual([{ status: 'OK' }]);
  if (protocol === 3) {
    for (const { replies } of await send([['HELLO', '3']])) expect(replies, 'HELLO 3').toHaveProperty('0.map');
  }

  const history: Step[] = [];
  while (history.length < STEPS_PER_SEED) {
    const turns = drawAhead(nextStep, history.length);
    realSide.write(turns.map(({ batch }) => batch));
    for (const { step, probed, batch } of turns) {
      history.push(step);
      const describe = (): string =>
        `seed ${seed}, RESP${protocol}, ${JSON.stringify(config)}, encodings of ${JSON.stringify(probed)}\n${recall(history)}\n`;
      const [real, simulated] = await Promise.all([realSide.read(batch), simulatedSide.send(batch)]).catch((cause) => {
        throw new Error(describe(), { cause });
      });
      const expected = expectedOutcome(step.commands, real, simulated);
      if (!isDeepStrictEqual(simulated, expected)) expect(simulated, describe()).toEqual(expected);
      const mending = realignment(step, real, simulated);
      if (mending.length > 0) await send(mending);
    }
  }
}
