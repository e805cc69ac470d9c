import { readFileSync } from 'node:fs';
import { inChinese } from '@slotscope/sim-core/chinese';
import { proveLesson, readLesson } from '@slotscope/sim-core/lesson';
import { decodeLessonLink, encodeLessonLink } from '@slotscope/sim-core/share';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { engine, FIGURES, filesOf } from './shelves.ts';
import { seedsTo } from './sweeps.ts';

const [, EXAMPLE] = /```yaml\n(.*?)```/s.exec(readFileSync(new URL('../../docs/lessons.md', import.meta.url), 'utf8'));

const open = (text) => readLesson([{ name: 'ttl.yaml', text }], FIGURES);
const play = async (text) => proveLesson(open(text), {}, engine);
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

test("the manual's example plays on 20 seeds, and its one language serves both", async () => {
  const lesson = open(EXAMPLE);
  for (const seed of seedsTo(20)) {
    const plain = await proveLesson(lesson, { seed }, engine);
    const kept = await proveLesson(lesson, { seed, twist: 'keep' }, engine);
    expect(plain.steps.map(({ values }) => values)).toEqual([{}, { ttl: '(integer) -1' }]);
    expect(kept.steps[0].values).toEqual({ ttl: '(integer) 54' });
    expect(kept.result.expectations).toMatchObject([{ passed: true }]);
  }
  expect(lesson.words.zh.title).toBe('The session that never expired');
});

test.each([
  ['with a BOM and CRLF', `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`],
  ['as JSON', JSON.stringify(parse(EXAMPLE), null, '\t')],
  ['indented', EXAMPLE.replace(/^/gm, '    ')],
  ['between document markers', `---\n${EXAMPLE}...\n`],
])('it reads the same %s', (_, text) => {
  const essence = ({ lesson, document, words }) => [lesson, document.base, document.variants, words];
  expect(essence(open(text))).toEqual(essence(open(EXAMPLE)));
});

test('a name stands in any case, in a pause, a value, a figure and `inspect`', () => {
  const naming = (node, app) =>
    EXAMPLE.replace('step: login }', `step: login, app: ${app} }`)
      .replace('    ttl: {', `    writes: { count: { event: key.written, node: ${node} } }\n    ttl: {`)
      .replace('- id: keep', `- from: { event: key.written, node: ${node} }\n      id: keep`)
      .replace(
        '- id: written',
        `- figure: { name: backlog, node: ${node} }\n      inspect: ${node}\n      id: written`,
      );
  const { lesson } = open(naming('m', 'APP1'));
  expect(lesson).toEqual(open(naming('M', 'app1')).lesson);
  expect(lesson.steps[0]).toMatchObject({ inspect: 'M', pause: { matcher: { app: 'app1' } } });
});

describe('a mistake is named, with its line, in both languages', () => {
  test.each([
    ['step: login }', 'step: logni }', 'Step "written" waits for step.answered, but no match comes after 0 s.'],
    ['step: login }', 'step: login, delay: 1min }', 'Step "written" would pause after the run has ended.'],
    ['pause: { event: step.answered', 'pause: { event: step.anwsered', 'Did you mean "step.answered"?'],
    ['claim: ttl-is-gone', 'claim: ttl-gone', 'Unknown expectation "ttl-gone". Use ttl-is-gone.'],
    ['answer: gone', 'answer: lost', 'Unknown option "lost". Use kept or gone.'],
    ['- id: written', '- figure: crc15\n      id: written', 'Unknown figure "crc15". Did you mean "crc16"?'],
    ['- id: written', '- inspect: ap1\n      id: written', 'Unknown node or app "ap1". Did you mean "app1"?'],
    ['- id: written', '- id: Written', '"Written" cannot be an id.'],
    ['id: still-counting', 'id: written, inspect: app1', '"written" is there twice.'],
    ['- id: keep', '- id: kepe', 'Unknown variant "kepe". Did you mean "keep"?'],
    ['version: 1', 'version: 2', 'This is a version 2 lesson, and this Slotscope reads version 1.'],
    ['field: reply', 'feild: reply', 'Unknown key "feild". Did you mean "field"?'],
    ['{ of: ', '{ off: ', 'A value needs "of", "from", "count", "sum" or "violated".'],
    ['`{{ttl}}`: the', '`{{tll}}`: the', 'Unknown value "tll". Did you mean "ttl"?'],
    ['60 seconds', '{{ttl}} seconds', '{{ttl}} has no value yet when step "written" pauses.'],
    ['It is removed', 'It is {{ttl}}', '{{ttl}} is not filled in here'],
    ['    overwritten:', '    overwriten:', 'Unknown step "overwriten". Did you mean "overwritten"?'],
    ['keep: With KEEPTTL', '{}', 'There are no words for "keep".'],
    ['duration: 10s', 'duration: 10 parsecs', 'is not a duration'],
    ['duration: 10s', 'duration：10s', 'The character ： (U+FF1A) only looks like ":".'],
    ['answer: gone', 'answer: “gone”', 'The character “ (U+201C) only looks like'],
    ['en:    ', 'english: ', 'Unknown key "english".'],
  ])('%s → %s', async (right, wrong, message) => {
    const text = EXAMPLE.replace(right, wrong);
    const { mistakes } = await play(text).catch((error) => error);
    const line = lineOf(EXAMPLE, right);
    expect(mistakes).toMatchObject([{ file: 'ttl.yaml', line, message: expect.stringContaining(message) }]);
    expect(inChinese(mistakes[0].phrase)).toMatch(/\p{Script=Han}/u);
  });

  test('a right answer that the run refutes', async () => {
    await expect(play(EXAMPLE.replace('reply: -1', 'reply: 54'))).rejects.toThrow(
      new RegExp(`^ttl.yaml:${lineOf(EXAMPLE, 'claim:')}:\\d+: The claim "ttl-is-gone" fails on seed \\d+: .*-1`),
    );
  });
});

test("a folder's files open together, under the names that downloads give them", () => {
  const [scenario, lesson, en, zh] = filesOf('lessons/03-moved');
  const { words } = readLesson([{ ...zh, name: 'zh (1).yml' }, lesson, scenario], FIGURES);
  expect(words.en.title).toBe(parse(zh.text).title);
  expect(() => readLesson([scenario, lesson], FIGURES)).toThrow('There is no "en" or "zh".');
  expect(() => readLesson([lesson], FIGURES)).toThrow('There is no "scenario".');
  expect(() => readLesson([{ name: 'empty.yaml', text: '' }], FIGURES)).toThrow('There is no "scenario".');
  expect(() => readLesson([scenario, lesson, en, en], FIGURES)).toThrow('"en" is there twice.');
  expect(() => readLesson([scenario, { ...en, name: 'words.yaml' }], FIGURES)).toThrow('Unknown file "words.yaml".');
});

test('a link gives back the files, whatever follows it, and says when it is cut or newer', () => {
  const files = [{ name: 'ttl.yaml', text: EXAMPLE }];
  const link = encodeLessonLink(files);
  for (const arrived of [link, `${link}/keep?seed=7`, `${link}).`, link.replaceAll('/', '%2F')])
    expect(decodeLessonLink(arrived)).toMatchObject({ files, path: link.slice(2) });
  expect(() => decodeLessonLink(link.slice(0, -20))).toThrow('truncated');
  expect(() => decodeLessonLink(link.replace('/1/', '/2/'))).toThrow('newer');
});

test('values count, add up and pick as the manual says', async () => {
  const answered = '{ event: step.answered }';
  const values = `values:
    earliest: { of: ${answered}, field: argv, first: true }
    later: { count: ${answered}, after: ${answered} }
    earlier: { count: ${answered}, before: { event: step.answered, step: update } }
    total: { sum: { event: step.answered, step: look }, field: reply }
    lost: { violated: lost-write, field: writes }`;
  const { steps } = await play(EXAMPLE.replace('values:', values).replace('step: login }', 'step: login, delay: 4s }'));
  expect(steps[0].atMs).toBeCloseTo(5000, -2);
  expect(steps.map(({ values }) => values)).toMatchObject([
    { earliest: 'SET session ada EX 60', later: '1', earlier: '1', lost: '0' },
    { later: '2', earlier: '1', total: '(integer) -1' },
  ]);
});
