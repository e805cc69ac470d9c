import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/scenario/limits.ts';
import { problemsOf, withSteps } from './play.ts';

const step = (text: string) => withSteps('cluster', '10s', text);
const expectation = (text: string) => `${step('id: job, app: app1, lock: k')}expect:\n  - { ${text} }\n`;
const table = (rows: [string, string][], wrap = (text: string) => text) =>
  test.each(rows)('%j gets %j', (text, problem) => {
    expect(problemsOf(wrap(text))).toEqual([expect.stringContaining(problem)]);
  });

describe('a slip gets its place, its cause and the likely intent', () => {
  table([
    ['seed: 1\ndurration: 5s', '2:1: Unknown key "durration". Did you mean "duration"?'],
    ['topology: { kind: clustre }', '1:19: Unknown topology "clustre". Did you mean "cluster"?'],
    ['topology: cluster', '1:11: "topology" should be a map, not "cluster".'],
    ['topology: { kind: standalone, masters: 2 }', '1:31: "masters" goes with kind: cluster, not with standalone.'],
    ['topology: { masters: 0 }', '1:22: "masters" must be at least 1.'],
    ['seed: 1.5', '1:7: "seed" should be a whole number, not 1.5.'],
    ['duration: 5', '1:11: "5" is not a duration: it has no unit. Did you mean 5s or 5ms?'],
    ['duration: 5 secnds', '1:11: "5 secnds" is not a duration. Did you mean 5seconds?'],
    ['duration: -1s', 'time cannot be negative'],
    ['duration: soon', 'Write one number and its unit'],
    [
      'config: { cluster-node-timout: 1 }',
      '1:11: Unknown setting "cluster-node-timout". Did you mean "cluster-node-timeout"?',
    ],
    ['config: { cluster-node-timeout: 2s }', '1:33: "2s" will not do for cluster-node-timeout'],
    ['nodes: { D: {} }', '1:10: Unknown node "D". Use A, B, C, A1, B1 or C1.'],
    ['apps: { x: { client: { loadBalancer: { weights: { B7: 1 } } } } }', 'Unknown node of the topology "B7".'],
    ['apps: { B: {} }', '1:9: A node is already called "B".'],
    ['apps: { x: { client: { timout: 1 } } }', 'Did you mean "timeout"?'],
    ['apps: { x: { client: { slotCache: no } } }', '"slotCache" should be true or false, not "no".'],
    ['steps: [{ app: app1, lock: k }]', 'Unknown app "app1". Declare it: apps: { app1: {} }'],
    ['steps: [{ id: a, heal: all }, { id: a, heal: all }]', '1:37: The id "a" is already taken.'],
    ['- 1', '1:1: A scenario should be a map, not [1].'],
  ]);

  describe('in a step', () => {
    table(
      [
        ['app: app1, lock: k, hlod: 1s', '5:27: Unknown key "hlod". Did you mean "hold"?'],
        ['app: ap1, lock: k', '5:12: Unknown app "ap1". Did you mean "app1"?'],
        ['node: B2, command: PING', '5:13: Unknown node "B2".'],
        ['node: constructor, command: PING', 'Unknown node "constructor".'],
        ['node: app1, command: PING', '"app1" is an app, not a node.'],
        ['command: PING', 'add "node" or "app"'],
        ['node: A, command: "GET \'k"', 'A quote in this command is not closed'],
        ['node: A, command: ', '"command" needs a value.'],
        ['at: 1s', '5:5: This step has no action.'],
        ['app: app1, lock: k, crash: app1', 'A step does one thing'],
        ['node: A, command: PING, hold: 1s', '"hold" goes with "lock", not with "command".'],
        ['heal: all, until: 5s', '"until" goes with "every".'],
        ['app: app1, lock: k, lease: 1.5ms', 'whole milliseconds'],
        ['app: app1, lock: k, lease: 0s', 'at least 1ms'],
        ['heal: all, at: 1s, after: { event: link.cut }', 'not both'],
        ['heal: al', '"heal" should be "all", a list or a map, not "al".'],
        ['cut: [app1]', 'A link has two ends'],
        ['cut: { form: app1, to: B }', 'Unknown key "form". Did you mean "from"?'],
        ['migrate: { slot: 1, to: C }', 'Unknown key "slot". Did you mean "slots"?'],
        ['migrate: { slots: 1 }', '"to" is missing.'],
        ['migrate: { slots: 16384, to: C }', 'is not a slot from 0 to 16383'],
        ['heal: all, after: { event: lock.aquired }', 'Unknown event "lock.aquired". Did you mean "lock.acquired"?'],
        ['heal: all, after: { event: lock.lost, lokc: k }', 'Unknown lock.lost field "lokc". Did you mean "lock"?'],
        ['heal: all, after: { event: lock.lost, reason: gon }', 'Unknown reason "gon". Did you mean "gone"?'],
        ['heal: all, after: { event: lock.lost, app: app3 }', 'Unknown app "app3".'],
        ['heal: all, after: { event: lock.renewed, ttlMs: 30s }', '"ttlMs" should be a number, not "30s".'],
      ],
      step,
    );
  });

  describe('in an expectation', () => {
    table(
      [
        ['hold: mutual-exclusion', '7:7: Unknown key "hold". Did you mean "holds"?'],
        ['holds: mutual-exclusoin', 'Did you mean "mutual-exclusion"?'],
        ['holds: mutual-exclusion, count: 1', '"count" does not go with "holds".'],
        ['step: jbo, error: x', '7:13: Unknown step "jbo". Did you mean "job"?'],
        ['step: job', 'either a "reply" or an "error"'],
        ['step: job, reply: OK', 'sends no command'],
        ['event: lock.lost, cuont: 1', 'Did you mean "count"?'],
        ['event: lock.lost, count: 5..2', 'is not a count'],
        ['event: lock.lost, within: 1s', '"within" goes with "after".'],
      ],
      expectation,
    );
  });

  test('a very long line beside a slip does not hold up the message', () => {
    expect(problemsOf(`a: b: c\n${' '.repeat(200_000)}x`)).toEqual([expect.stringContaining('Not valid YAML')]);
  });

  test('a file that is all slips is told its first, and later errors keep their stacks', () => {
    expect(problemsOf(']'.repeat(50_000))).toEqual([expect.stringMatching(/^1:1: /)]);
    expect(new Error().stack).toContain('errors.test.ts');
  });

  test('one mistake made many times is told ten times', () => {
    expect(problemsOf(`steps:\n${'  - crash: Z\n'.repeat(50)}`)).toHaveLength(10);
  });

  test('several problems come together, in the order of the file', () => {
    expect(problemsOf('duration: x\nseed: y').map((problem) => problem.slice(0, 4))).toEqual(['1:11', '2:7:']);
  });
});

describe("YAML's traps are named", () => {
  table([
    ['apps:\n\tapp1: {}', '2:1: This line is indented with a tab.'],
    ['seed: 1\ntitle: x\nseed: 2', '3:1: Duplicate key "seed": it is already set on line 1.'],
    [step('node: A, command: GET {user}:1'), 'Put text with a {tag} in quotes'],
    [step('node: A, command: [GET, {user}]'), 'Put text with a {tag} in quotes'],
    [step('app: app1, lock: {order}'), 'Put text with a {tag} in quotes'],
    ['steps:\n  - lock: {order}:1', 'Put text with a {tag} in quotes'],
    [step('node: A, command: SET k a,b'), 'put text with a comma in quotes'],
    [step('at:1s, heal: all'), 'Write "at: ", with a plain colon and a space after it.'],
    ['seed: 1\n---\nseed: 2', '2:1: A second YAML document'],
    ['seed:\u00a01\ntitle: x', 'only looks like'],
    ['title：库存\nseed: 1', 'only looks like'],
    ['// mine\n{ "seed": 1 }', 'Comments start with #'],
    ['```yaml\nseed: 1\n```', 'Markdown fence'],
    ['# nothing\n', 'The file is empty.'],
    ['s\0e\0e\0d\0', 'Save it as UTF-8.'],
    ['steps: &loop [*loop]', 'No anchor &loop ends before this alias.'],
    ['version: 2\nnovelty: 1', '1:10: This is a version 2 scenario, and this Slotscope reads version 1.'],
  ]);
});

describe('a fault that makes no sense is refused', () => {
  table(
    [
      ['crash: B3', '5:14: Unknown node or app "B3".'],
      ['crash: B, disk: lost', 'put it beside "restart", or add "for"'],
      ['restart: app1, disk: lost', 'Only a node has a disk.'],
      ['restart: B, disk: lots', 'Did you mean "lost"?'],
      ['thaw: B, for: 1s', '"for" goes with "crash", "freeze", "partition", "cut", "slow", "skew" or "join", not'],
      ['partition: [B]', 'A partition is a list of groups'],
      ['partition: [[]]', 'A partition is a list of groups'],
      ['partition: [[B], [A, b]]', '5:28: "B" is listed twice.'],
      ['partition: [[A, B, C, A1, B1, C1, app1, app2]]', 'nobody is cut off'],
      ['slow: [A, B]', 'add "latency"'],
      ['skew: A', 'add "by"'],
      ['skew: A, by: -40', 'it has no unit'],
      ['join: b', 'A node is already called "B". To bring one back, use "restart".'],
      ['join: "D 1"', "A node's name is a letter"],
      ['join: D, replicaOf: D', 'cannot be its own replica'],
      ['join: D, replicaOf: app1', 'is an app, not a node'],
      ['join: D, replicaOf: A, meet: false', 'has to meet its master'],
      ['join: D, every: 1s', 'joins only once'],
    ],
    step,
  );
});

describe('a search that makes no sense is refused', () => {
  table([
    ['search: { faults: [crush] }', 'Unknown fault "crush". Did you mean "crash"?'],
    ['search: { faults: [] }', 'List at least one fault'],
    ['search: { targets: node }', 'Did you mean "nodes"?'],
    ['search: { max: 21 }', 'Too many faults: the limit is 20.'],
  ]);
});

describe('input past a limit is refused', () => {
  const times = (count: number, make: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => make(index)).join('');
  const REPEATS = 'repeats, counting each worker and each link of a partition';
  const doubling = `a0: &a0 [x]\n${times(40, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]\n`)}`;

  test.each([
    ['bytes in the file', `# ${'x'.repeat(LIMITS.fileBytes)}`],
    ['bytes once aliases are written out', doubling],
    ['aliases', `title: &t x\nsteps: [${'*t,'.repeat(LIMITS.aliases + 1)}]`],
    ['levels of nesting', `steps: ${'['.repeat(50)}${']'.repeat(50)}`],
    ['levels of nesting', `steps: ${'['.repeat(900_000)}`],
    ['levels of nesting', '- '.repeat(400_000)],
    ['nodes', 'topology: { masters: 1000000000 }'],
    ['apps', `apps:\n${times(LIMITS.apps + 1, (i) => `  app${i}:\n`)}`],
    ['steps', `steps: [${'x,'.repeat(LIMITS.steps + 1)}]`],
    ['expectations', `expect: [${'x,'.repeat(LIMITS.steps + 1)}]`],
    ['variants', `variants:\n${times(LIMITS.variants + 1, (i) => `  v${i}: {}\n`)}`],
    ['workers', step(`app: app1, lock: k, workers: ${LIMITS.workers + 1}`)],
    ['repeats a second', step('heal: all, every: 0.5ms')],
    [REPEATS, step('app: app1, command: PING, every: 1ms, workers: 100')],
    [REPEATS, 'topology: { masters: 50 }\nsteps: [{ partition: [[A]], every: 10ms }]'],
    ['nodes', 'topology: { kind: sentinel, sentinels: 200 }'],
    ['nodes', 'topology: { kind: independent, nodes: 200 }\nsteps: [{ join: D }]'],
  ])('too many %s', (what, text) => {
    expect(problemsOf(text)).toEqual([expect.stringContaining(`Too many ${what}: the limit is`)]);
  });

  table([
    ['duration: 25h', 'the limit is 24 hours'],
    ['topology: { masters: 50 }\nduration: 11min', '2:11: Too long for a cluster of 100 nodes: the limit is 600 s.'],
  ]);
});
