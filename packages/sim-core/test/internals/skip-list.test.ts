import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type ListView, type Move, runLab, type SkipListPicture, type SkipStep } from '../../src/internals/index.ts';
import { SkipListLab } from '../../src/internals/skip-list/lab.ts';
import { Workbench } from '../../src/internals/workbench.ts';

const NEVER_PACK = 'CONFIG SET zset-max-listpack-entries 0';
/** The heights are a1 b1 c1 d2 e1 f1. */
const SIX = [NEVER_PACK, 'ZADD z 10 a 20 b 30 c 40 d 50 e 60 f'];
const LARGE = [...SIX, { press: 'fill', value: 5000 }];

async function watch(before: Move[], move: Move, zoom?: unknown) {
  const request = { lab: 'skip-list', entries: [before, [move]], shown: 1, zoom };
  const { frames, latest, exchanges } = await runLab<SkipListPicture, SkipStep>(request);
  const steps = frames.flatMap(({ step }) => (step ? [`${step.kind}${'at' in step ? ` ${step.at}` : ''}`] : []));
  return { frames, steps: steps.join(', '), view: latest.view as ListView, lines: exchanges[1]?.[0]?.lines };
}

test.each([
  ['ZSCORE z e', 'lookup'],
  ['ZRANK z nobody', 'lookup'],
  ['ZRANK z d', 'lookup, search, hop 4, arrived 4'],
  ['ZRANK z e', 'lookup, search, hop 4, turn 4, hop 5, arrived 5'],
  ['ZADD z 45 x', 'lookup, search, hop 4, turn 4, turn 4, drawn 4, linked 5'],
  ['ZADD z 50 e', 'lookup'],
  ['ZREM z b', 'lookup, search, turn 0, hop 1, turn 1, found 2, unlinked 1'],
  ['ZINCRBY z 5 b', 'lookup, rescore, search, turn 0, hop 1, turn 1, overwritten 2'],
  ['ZINCRBY z 99 f', 'lookup, rescore, search, hop 4, turn 4, hop 5, turn 5, overwritten 6'],
  ['ZRANGE z 0 1', 'visit 1, visit 2'],
  ['ZREVRANGE z 0 1', 'visit 6, visit 5'],
  ['ZRANGE z 3 4', 'search, hop 4, arrived 4, visit 4, visit 5'],
  ['ZRANGEBYSCORE z 45 55', 'search, hop 4, turn 4, turn 4, visit 5'],
  ['ZREVRANGEBYSCORE z 45 25', 'search, hop 4, turn 4, turn 4, visit 4, visit 3'],
  ['ZRANGEBYSCORE z 61 99', ''],
])('%s walks as Redis 7.0 does', async (command, expected) => {
  const { steps, view } = await watch(SIX, command);
  expect([steps, view.difference]).toEqual([expected, undefined]);
});

test.each([
  ['ZINCRBY z 10 c', undefined],
  ['ZCOUNT z 15 45', 'count'],
  ['ZRANGE z - + bylex', 'lex'],
  ['ZREMRANGEBYRANK z 1 2', 'removal'],
  ['ZRANDMEMBER z', 'other'],
  ['ZCARD z', undefined],
])('%s differs from Redis: %s', async (command, difference) => {
  expect((await watch(SIX, command)).view.difference).toBe(difference);
});

const member = fc.nat(40).map((number) => `m${number}`);
const score = fc.constantFrom('-inf', '1', '2', '3', '5', '8', 'inf');
const bound = fc.tuple(fc.constantFrom('', '('), score).map((parts) => parts.join(''));
const index = fc.integer({ min: -3, max: 12 });
const line = (...words) =>
  fc.tuple(...words.map((word) => (typeof word === 'string' ? fc.constant(word) : word))).map((all) => all.map(String));
const command = fc.oneof(
  { weight: 5, arbitrary: line('ZADD', 'z', score, member, score, member) },
  line('ZINCRBY', 'z', index, member),
  line(fc.constantFrom('ZREM', 'ZRANK', 'ZREVRANK', 'ZSCORE'), 'z', member),
  line(fc.constantFrom('ZRANGE', 'ZREVRANGE', 'ZREMRANGEBYRANK'), 'z', index, index),
  line(fc.constantFrom('ZRANGEBYSCORE', 'ZREVRANGEBYSCORE'), 'z', bound, bound, 'LIMIT', index, index),
  line(fc.constantFrom('ZRANGEBYSCORE', 'ZREVRANGEBYSCORE', 'ZCOUNT'), 'z', bound, bound),
  line(fc.constantFrom('ZPOPMIN', 'ZPOPMAX'), 'z'),
);

test('a watched list ends as an unwatched one, answers as a listpack, and is whole at every step', () => {
  const property = fc.property(fc.array(command, { maxLength: 60, size: 'max' }), (commands) => {
    const [watched, unwatched, packed] = [new Workbench(), new Workbench(), new Workbench()];
    for (const workbench of [watched, unwatched]) workbench.run(NEVER_PACK.split(' '));
    const lab = new SkipListLab({ workbench: watched });
    const broken: ListView[] = [];
    const check = () => {
      const view = lab.picture(undefined).view as ListView;
      const { towers, trail, size } = view;
      const spanned = trail.hops.reduce((sum, { span }) => sum + span, 0);
      if (towers.at(-1)?.at !== size || spanned !== (trail.hops.at(-1)?.at ?? 0)) broken.push(view);
    };
    for (const argv of commands) {
      const reply = lab.act({ command: argv }, check);
      expect([unwatched.run(argv), packed.run(argv)]).toEqual([reply, reply]);
    }
    expect(broken).toEqual([]);
    expect(watched.valueOf('z')).toEqual(unwatched.valueOf('z'));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('of thousands of members a few dozen are drawn, with every hop, and the spans add up to the rank', async () => {
  const { frames, view, lines } = await watch(LARGE, 'ZRANK z p1004');
  for (const { picture } of frames) expect((picture.view as ListView).towers.length).toBeLessThan(50);
  const spans = view.trail.hops.map(({ at, span, level }) => {
    const link = view.towers.find((tower) => tower.at === at - span)?.links[level];
    expect(view.towers.map((tower) => tower.at)).toContain(link?.to);
    return link?.span ?? 0;
  });
  expect(lines).toEqual([`(integer) ${spans.reduce((sum, span) => sum + span) - 1}`]);
  expect(view.dictionary.asked).toEqual({ member: 'p1004', score: 5118 });
});

test('zooming into what is left out comes to every member', async () => {
  let zoom = { first: 1, last: 5006 };
  for (let depth = 0; ; depth++) {
    const drawn = (await watch(LARGE, 'ZCARD z', zoom)).view.towers.map(({ at }) => at);
    if (drawn.includes(3333)) break;
    zoom = { first: drawn.findLast((at) => at < 3333) + 1, last: drawn.find((at) => at > 3333) - 1 };
    expect(depth).toBeLessThan(6);
  }
});

test('reading everything, or a zoom past the end, still gives a small picture', async () => {
  const { view } = await watch(LARGE, 'ZRANGE z 0 -1', { first: 9000, last: 9010 });
  expect([view.stretch, view.trail.walk]).toEqual([
    { first: 1, last: 5006 },
    { from: 1, to: 5006 },
  ]);
  expect(view.towers.length).toBeLessThan(25);
});

test('drawing the heights again changes the towers and nothing else', async () => {
  const [before, after] = [await watch(SIX, 'ZCARD z'), await watch(SIX, { press: 'redraw', value: 2 })];
  const heights = ({ view }) => view.towers.map(({ links }) => links.length);
  const order = ({ view }) => view.towers.map((tower) => [tower.member, tower.score]);
  expect(order(after)).toEqual(order(before));
  expect(heights(after)).not.toEqual(heights(before));
});

test.each([
  [[], 'ZADD z 1 a', { kind: 'listpack', size: 1, entries: [{ member: 'a', score: 1 }] }],
  [SIX, 'SET z 1', { kind: 'other', type: 'string' }],
  [SIX, 'ZREMRANGEBYRANK z 0 -1', { kind: 'absent' }],
  [SIX, 'ZRANGESTORE z z 4 5', { kind: 'skiplist', size: 2, trail: { hops: [] } }],
])('the picture follows what the key becomes: %#', async (before, move, expected) => {
  expect((await watch(before, move)).view).toMatchObject(expected);
});
