import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COSTS_NS, SIZES_BYTES } from '../../src/internals/event-loop/assumptions.ts';
import { socketsAfter } from '../../src/internals/event-loop/buffers.ts';
import { EventLoopLab } from '../../src/internals/event-loop/lab.ts';
import { MODES, type Mode, type Span, type Workload } from '../../src/internals/event-loop/run.ts';
import { type Run, simulate, totalsOf } from '../../src/internals/event-loop/simulate.ts';
import { timelineOf } from '../../src/internals/event-loop/timeline.ts';

const workloads = fc
  .record({
    clients: fc.integer({ min: 1, max: 16 }),
    sends: fc.array(
      fc.record({
        client: fc.nat(),
        kind: fc.constantFrom(...(['get', 'get', 'get', 'get', 'slow', 'big'] as const)),
        gapNs: fc.oneof(fc.constant(0), fc.nat(60_000)),
      }),
      { minLength: 1, maxLength: 50, size: 'max' },
    ),
    idle: fc.constantFrom(0, 0, 7, 1000),
    threads: fc.integer({ min: 1, max: 4 }),
    threadsRead: fc.boolean(),
  })
  .map(({ clients, sends, ...settings }): Workload => {
    let arrivesNs = clients * 4000;
    const arrivals = sends.map(({ client, kind, gapNs }) => {
      arrivesNs += gapNs;
      return { client: client % clients, kind, arrivesNs };
    });
    return { ...settings, connectsNs: Array.from({ length: clients }, (_, client) => client * 4000), arrivals };
  });

function forEveryRun(check: (run: Run) => void) {
  const property = fc.property(workloads, fc.constantFrom(...MODES), (workload, mode) =>
    check(simulate(mode === 'blocking' ? { ...workload, idle: 0 } : workload, mode)),
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const ofKind = ({ spans }: Run, kind: Span['kind']) => spans.filter((span) => span.kind === kind);
const isSorted = (numbers: number[]) => numbers.every((number, index) => number >= (numbers[index - 1] ?? 0));

/** Clients that connect at once, then all send together, once a millisecond. */
function bursts(clients: number, rounds: number, settings: Partial<Workload> = {}): Workload {
  const arrivals = Array.from({ length: clients * rounds }, (_, index) => ({
    client: index % clients,
    kind: 'get' as const,
    arrivesNs: (1 + Math.floor(index / clients)) * 1_000_000,
  }));
  return { connectsNs: Array(clients).fill(0), arrivals, idle: 0, threads: 1, threadsRead: false, ...settings };
}

describe('in every mode', () => {
  test('each request is executed and answered once, in its client’s order', () =>
    forEveryRun((run) => {
      const executed = ofKind(run, 'execute').map(({ request }) => request?.id ?? 0);
      expect(executed.toSorted((a, b) => a - b)).toEqual(run.requests.map(({ id }) => id));
      for (const { client } of run.connections) {
        const own = run.requests.filter((request) => request.client === client);
        const times = own.map((one) => [one.arrivesNs, one.readNs, one.executedNs, one.answeredNs, run.endNs]);
        expect(times.every(isSorted)).toBe(true);
        expect(isSorted(own.map(({ executedNs }) => executedNs))).toBe(true);
        expect(isSorted(own.map(({ answeredNs }) => answeredNs))).toBe(true);
        const writes = ofKind(run, 'write').filter(({ clients }) => clients[0] === client);
        expect(sum(writes.map(({ bytes = 0 }) => bytes))).toBe(
          sum(own.map(({ kind }) => (kind === 'big' ? SIZES_BYTES.bigReply : SIZES_BYTES.reply))),
        );
      }
    }));

  test('each thread’s time adds up to the run, with no gap or overlap', () =>
    forEveryRun((run) => {
      for (let thread = 0; thread < run.threads; thread++) {
        const own = run.spans.filter((span) => span.thread === thread);
        expect([...own.map(({ startNs }) => startNs), run.endNs]).toEqual([0, ...own.map(({ endNs }) => endNs)]);
      }
      const asleepNs = sum(ofKind(run, 'sleep').map(({ startNs, endNs }) => endNs - startNs));
      expect(totalsOf(run).busyNs + asleepNs).toBe(run.endNs * run.threads);
    }));

  test('a command overlaps no other command, read or write', () =>
    forEveryRun((run) => {
      const work = run.spans.filter(({ kind }) => ['execute', 'read', 'write'].includes(kind));
      const during = (command: Span) =>
        work.filter(({ startNs, endNs }) => startNs < command.endNs && endNs > command.startNs);
      expect(ofKind(run, 'execute').filter((command) => command.thread !== 0 || during(command).length !== 1)).toEqual(
        [],
      );
    }));

  test('a request is in one buffer at a time, and a send buffer never overflows', () =>
    forEveryRun((run) => {
      for (const step of ofKind(run, 'write').slice(0, 8)) {
        const sockets = socketsAfter(run, step);
        const held = sum(sockets.map(({ received, query, replies }) => received.count + query.count + replies.count));
        const open = run.requests.filter((one) => one.arrivesNs <= step.endNs && step.endNs < one.answeredNs);
        expect(held).toBe(open.length);
        expect(Math.max(...sockets.map(({ sendBytes }) => sendBytes))).toBeLessThanOrEqual(SIZES_BYTES.sendBuffer);
      }
    }));
});

describe('idle connections', () => {
  test('cost epoll nothing, and poll and select a look at each in every turn', () => {
    const property = fc.property(workloads, fc.integer({ min: 1, max: 1000 }), (workload, idle) => {
      const totals = (count: number) => totalsOf(simulate({ ...workload, idle: count }, 'epoll'));
      expect(totals(idle * 10)).toEqual(totals(0));
      for (const mode of ['poll', 'select'] as const) {
        const run = simulate({ ...workload, idle }, mode);
        const scans = ofKind(run, 'scan');
        expect(scans.length).toBeGreaterThanOrEqual(run.spans.at(-1)?.turn ?? 1);
        expect(scans.every(({ startNs, endNs }) => endNs - startNs > idle * COSTS_NS.scanPerDescriptor)).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('select takes descriptor 1023 and refuses 1024, which poll takes', () => {
    const outcome = (idle: number, mode: Mode) => simulate(bursts(1, 1, { idle }), mode).outcome;
    expect(simulate(bursts(1, 1, { idle: 1019 }), 'select').connections[0]?.fd).toBe(1023);
    expect([outcome(1019, 'select'), outcome(1020, 'select'), outcome(1020, 'poll')]).toEqual([
      'served',
      'refused',
      'served',
    ]);
  });

  test('one blocks a blocking server for good', () => {
    expect(totalsOf(simulate(bursts(2, 1, { idle: 1 }), 'blocking'))).toMatchObject({
      outcome: 'stuck',
      latenciesNs: [],
    });
  });
});

describe('the Reactor', () => {
  const story = ({ spans }: Run) =>
    spans.filter(({ endNs }) => endNs > 1_000_000).map(({ phase, kind, clients }) => `${phase} ${kind} ${clients}`);

  test('reads and executes for each ready client, then writes before it sleeps', () => {
    expect(story(simulate(bursts(2, 1), 'epoll'))).toEqual([
      'wait wake ',
      'wait scan 0,1',
      'read read 0',
      'read execute 0',
      'read read 1',
      'read execute 1',
      'before-sleep write 1',
      'before-sleep write 0',
    ]);
  });

  test('a lone GET takes the sum of its assumed costs', () => {
    const [wake, scan, read, command, write] = [5000, 100, 3005, 1000, 3010];
    expect(totalsOf(simulate(bursts(1, 1), 'epoll')).latenciesNs).toEqual([wake + scan + read + command + write]);
  });

  test('has a write handler only from a full socket until the reply is out', () => {
    const run = simulate(bursts(1, 0, { arrivals: [{ client: 0, kind: 'big', arrivesNs: 1_000_000 }] }), 'epoll');
    const writing = story(run).filter((line) => line.includes('writ'));
    expect(writing.slice(0, 3)).toEqual(['before-sleep write 0', 'before-sleep watch-writable 0', 'write write 0']);
    expect(writing.at(-1)).toBe('write unwatch-writable 0');
  });

  test('wakes its threads for two clients each, and lets them read only once awake and allowed', () => {
    const shared = (clients: number, threadsRead: boolean) =>
      simulate(bursts(clients, 2, { threads: 4, threadsRead }), 'epoll')
        .spans.map(({ kind }) => kind)
        .filter((kind) => kind.startsWith('shared'));
    expect(shared(7, true)).toEqual([]);
    expect(shared(8, false)).toEqual(['shared-write', 'shared-write']);
    expect(shared(8, true)).toEqual(['shared-write', 'shared-read', 'shared-write']);
  });
});

test('a large run is summarised with its busy time kept, and a zoom shows the spans', () => {
  const run = simulate(bursts(16, 18, { threads: 4 }), 'epoll');
  const { isSummary, threads } = timelineOf(run, undefined);
  expect(isSummary).toBe(true);
  const drawnNs = sum(threads.flat().map(({ fromNs, toNs, share }) => (toNs - fromNs) * share));
  expect(drawnNs).toBeCloseTo(totalsOf(run).busyNs, 0);
  const zoomed = timelineOf(run, { fromNs: 1_000_000, toNs: 1_500_000 });
  expect([zoomed.isSummary, zoomed.requests.length]).toEqual([false, 16]);
});

describe('the lab', () => {
  test('shows held changes as one run, in which time only goes forward', () => {
    const lab = new EventLoopLab();
    const steps: Span[] = [];
    const presses = [['hold'], ['connect', 2], ['slow', 0], ['get', 1], ['mode', 'poll'], ['release']] as const;
    for (const [press, value] of presses) lab.act({ press, value }, (step) => steps.push(step));
    expect(isSorted(steps.map(({ endNs }) => endNs))).toBe(true);
    expect(steps.flatMap(({ request }) => request?.kind ?? [])).toEqual(['slow', 'get']);
  });

  test.each([
    ['mode', 'kqueue'],
    ['idle', -1],
    ['threads', 1.5],
    ['connect', 15],
    ['get', 2],
    ['burst', 151],
    ['dance', 1],
  ])('refuses %s %s, and changes nothing', (press, value) => {
    const lab = new EventLoopLab();
    lab.act({ press: 'connect', value: 2 });
    const before = structuredClone(lab.picture(undefined));
    expect(lab.act({ press, value })).toEqual({ error: 'ERR value is out of range' });
    expect(lab.picture(undefined)).toEqual(before);
  });
});
