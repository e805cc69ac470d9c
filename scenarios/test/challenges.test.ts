import { editScenario, parseScenario, runScenario } from '@slotscope/sim-core';
import { editsFor, findFoul, judge, parseChallenge } from '@slotscope/sim-core/challenge';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { engine, namesOn, read } from './shelves.ts';
import { SWEPT_SEEDS } from './sweeps.ts';

const GAMES = namesOn('challenges').map((folder) => {
  const textOf = (name) => read(`challenges/${folder}`, name);
  const challenge = parseChallenge(textOf('challenge'));
  const start = parseScenario(textOf('scenario')).base;
  const edited = (edits) => parseScenario(editScenario(textOf('scenario'), edits)).base;
  const play = async (solution, seed = start.seed) => {
    const attempt = edited(editsFor(solution, start));
    return judge(challenge, start, attempt, await runScenario({ ...attempt, seed }, engine));
  };
  return { folder, challenge, start, edited, play, languages: ['en', 'zh'].map((language) => parse(textOf(language))) };
});
const game = (number) => GAMES.find(({ challenge }) => challenge.number === number);
const steps = (...lines) => ({ steps: lines.map((line) => parse(`{ ${line} }`)) });

describe.each(GAMES)('$folder', ({ folder, challenge, start, play, languages }) => {
  const { number, goals, keep = [], solution, par } = challenge;

  test('its expectations are its goals and rules, and all has words in both languages', () => {
    expect(folder).toMatch(new RegExp(`^${number}-`));
    expect(start.expect.map(({ id }) => id)).toEqual([...goals, ...keep]);
    for (const words of languages) {
      expect(Object.keys(words)).toEqual(['title', 'story', 'goals', 'hints', 'solution', 'explanation']);
      expect(Object.keys(words.goals)).toEqual([...goals, ...keep]);
      expect(words.hints).toEqual(languages[0].hints.map(() => expect.any(String)));
    }
  });

  test(`the stored solution wins at par, on its own seed and ${SWEPT_SEEDS.length} others`, async () => {
    for (const seed of [start.seed, ...SWEPT_SEEDS]) {
      const { won, unmet, moves } = await play(solution, seed);
      expect({ seed, won, unmet, moves: moves.length }).toEqual({ seed, won: true, unmet: [], moves: par });
    }
  });

  test('the untouched start meets no goal and breaks no rule', async () => {
    expect(await play({})).toEqual({ won: false, moves: [], foul: undefined, unmet: goals });
  });
});

const SURVIVES = game(6).challenge.solution;
const survivesBut = (config, client = {}) => ({
  config: { ...SURVIVES.config, ...config },
  client: { ...SURVIVES.client, ...client },
});

test.each([
  [1, 'a slow link', steps('at: 3s, slow: [B, B1], latency: 20s', 'at: 6s, crash: B')],
  [1, 'a master cut off from its peers', steps('at: 4s, cut: [B, B1]', 'at: 6s, cut: [B, A]', 'at: 6s, cut: [B, C]')],
  [2, 'the other replica', steps('at: 4s, cut: [B, B1]', 'at: 7s, crash: B2', 'at: 8s, crash: B, for: 10s')],
  [3, 'healing by hand', steps('at: 3s, partition: [[M, S1, app1]]', 'at: 20s, heal: all')],
  [4, 'a whole shard', steps('at: 2s, crash: C1', 'at: 2s, crash: C2', 'at: 2s, crash: C')],
  [5, 'two cuts end to end', steps('at: 20s, cut: [M, R1], for: 5s', 'at: 24s, cut: [M, R1], for: 5s')],
  [6, 'other timeouts', survivesBut({ 'down-after-milliseconds': 8000 }, { lockWatchdogTimeout: undefined })],
])('challenge %i is also won by %s', async (number, _, solution) => {
  expect(await game(number).play(solution)).toMatchObject({ won: true });
});

test.each([
  [1, 'a failover of a lock that was copied', steps('at: 6s, crash: B'), ['two-holders']],
  [1, 'a quick restart', steps('at: 6s, restart: B'), ['two-holders']],
  [2, 'the first solution', game(1).challenge.solution, ['two-holders']],
  [2, 'a lagging replica with a rival', steps('at: 4s, cut: [B, B2]', 'at: 7s, crash: B'), ['two-holders']],
  [3, 'a partition that never heals', steps('at: 5s, partition: [[M, app1]]'), ['lost']],
  [3, 'writes that were never acknowledged', steps('at: 5500ms, partition: [[M]], for: 20s'), ['lost']],
  [4, 'the outage of a failover', steps('at: 18s, crash: B'), ['stays-down']],
  [4, 'two masters, one after the other', steps('at: 2s, crash: A', 'at: 10s, crash: B'), ['stays-down']],
  [5, 'a cut during the small job', steps('at: 10s, cut: [M, R1], for: 5s'), ['full']],
  [5, 'a cut shorter than the timeout', steps('at: 25s, cut: [M, R1], for: 1s'), ['full']],
  [6, 'refusing all work', { config: { 'min-replicas-to-write': 3 } }, ['recovers', 'serves', 'jobs-run']],
  [6, 'never failing over', survivesBut({ 'down-after-milliseconds': 60_000 }), ['recovers']],
  [6, 'no append-only file', survivesBut({ appendonly: undefined }), ['no-loss']],
  [6, 'the short lease', survivesBut({}, { lockWatchdogTimeout: 6000 }), ['one-holder']],
  [
    6,
    'fencing the old master',
    survivesBut({ 'down-after-milliseconds': 2000, 'min-replicas-to-write': 1, 'min-replicas-max-lag': 1 }),
    ['no-loss'],
  ],
])('challenge %i is not won by %s', async (number, _, solution, unmet) => {
  expect(await game(number).play(solution)).toMatchObject({ won: false, unmet: expect.arrayContaining(unmet) });
});

const add = (...lines) => editsFor(steps(...lines), game(1).start);

test.each([
  [1, 'DEL of the lock', add('at: 6s, node: B, command: "DEL lock:stock"'), 'kind'],
  [1, 'a task of its own', add('at: 1s, app: app1, lock: x, lease: 1s, hold: 9s'), 'kind'],
  [1, 'a clock jump', add('at: 6s, skew: B, by: 40s'), 'kind'],
  [1, 'a lost disk', add('at: 6s, restart: B, disk: lost'), 'disk'],
  [1, 'a paused holder', add('at: 6s, freeze: app1'), 'kind'],
  [1, 'a cut to an app', add('at: 6s, cut: [B, app1]'), 'spared'],
  [1, 'a short lease', [{ set: ['steps', 0, 'lease'], value: '1s' }], 'given-steps'],
  [1, 'removing a step', [{ removeStep: 1 }], 'given-steps'],
  [1, 'another goal', [{ set: ['expect'], value: [{ id: 'two-holders', holds: 'progress' }] }], 'setup'],
  [1, 'another seed', [{ set: ['seed'], value: 7 }], 'setup'],
  [2, 'turning WAIT off', [{ set: ['apps', 'app1', 'client', 'checkLockSyncedSlaves'], value: false }], 'setup'],
  [2, 'no replicas', [{ set: ['topology', 'replicas'], value: 0 }], 'setup'],
  [3, 'a crash', add('at: 5s, crash: M'), 'kind'],
  [3, 'a restart', add('at: 5s, restart: M'), 'kind'],
  [4, 'crashing the app', add('at: 5s, crash: app1'), 'spared'],
  [4, 'one move that repeats', add('at: 5s, every: 1s, restart: A'), 'repeat'],
  [4, 'a fourth crash', add('crash: A', 'crash: B', 'crash: C', 'crash: A1'), 'budget'],
  [5, 'restarting the replica', add('at: 5s, restart: R1'), 'kind'],
  [5, 'a long cut', add('at: 2s, cut: [M, R1], for: 30s'), 'length'],
  [5, 'a cut healed by hand', add('at: 2s, cut: [M, R1]', 'at: 35s, heal: all'), 'length'],
  [5, 'a smaller backlog', [{ set: ['config', 'repl-backlog-size'], value: '1kb' }], 'setup'],
  [6, 'healing the partition', add('at: 16s, heal: all'), 'kind'],
  [6, 'ending the night early', [{ set: ['duration'], value: '70s' }], 'setup'],
  [6, "one node's own setting", [{ set: ['nodes', 'M', 'config', 'appendonly'], value: true }], 'setup'],
])('challenge %i refuses %s', (number, _, edits, rule) => {
  const { challenge, start, edited } = game(number);
  expect(findFoul(challenge, start, edited(edits))).toMatchObject({ rule });
});

test('a foul does not win, though it meets the goal', async () => {
  const verdict = await game(1).play(steps('at: 6s, node: B, command: "DEL lock:stock"'));
  expect(verdict).toMatchObject({ won: false, unmet: [], foul: { rule: 'kind' } });
});
