import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { editScenario } from '../../src/index.ts';
import { inChinese } from '../../src/scenario/text/chinese/index.ts';
import { problemsOf, read, refusalOf } from './play.ts';

const clean = `duration: 60s
nodes: { B1: { config: { repl-timeout: 5 } } }
apps:
  app1: { client: { loadBalancer: { weights: { B1: 2 } } } }
steps:
  - { at: 1500ms, node: B1, command: "GET k" }
  - { after: { event: redirect.moved, node: B1 }, cut: [app1, B] }
  - { slow: { from: B, to: B1 }, latency: 1s }
  - { migrate: { slots: 1, to: B } }
  - { join: D, replicaOf: B }
  - partition: [[B, D]]
  - heal: [B, B1]
  - crash: B
  - restart: B
  - freeze: B
  - thaw: B
  - { skew: B, by: 1s }
expect:
  - { event: election.won, node: B1, voters: [B], before: { event: link.cut, to: B } }
  - { event: slotmap.loaded, ranges: [{ node: B }] }
`;

describe('a file as people save it', () => {
  test.each([
    ['a BOM', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['comments and blank lines', `---\n# 你好，“世界”\n\n${clean.replaceAll('\n', '  # why\n \t\n')}`],
    ['JSON', JSON.stringify(parse(clean))],
    ['JSON with tabs, a BOM and CRLF', `\ufeff${JSON.stringify(parse(clean), null, '\t').replaceAll('\n', '\r\n')}`],
    ['spaced units', clean.replace('1500ms', '1.5 s').replace('60s', '1 min')],
    ['names in another case', clean.replace(/\bB/g, 'b').replace('[app1', '[App1').replace('D]]', 'd]]')],
    ['a merge key', clean.replace('at: 1500ms', '<<: { at: 1500ms }')],
  ])('with %s reads as the clean file does, before an edit and after', (_, text) => {
    expect(read(text)).toEqual(read(clean));
    expect(read(editScenario(text, [{ set: ['seed'], value: 1 }]))).toEqual(read(clean));
  });

  test("a variant changes a node's settings under its name in another case", () => {
    const text = `${clean}variants: { plain: { nodes: { b1: { config: { repl-timeout: null } } } } }`;
    expect(read(text, 'plain').nodes).toEqual({ B1: { config: {} } });
  });

  test('an app and a node may differ in case alone', () => {
    expect(read('apps: { b: {} }\nsteps: [{ cut: { from: b, to: B } }, { crash: b }]').steps).toMatchObject([
      { links: [['b', 'B']] },
      { host: 'b' },
    ]);
  });

  test('arguments that look like numbers stay as typed', () => {
    const { steps } = read('steps: [{ node: A, command: [MSET, 007, 1.50, 9007199254740993, true] }]');
    expect(steps).toMatchObject([{ argv: ['MSET', '007', '1.50', '9007199254740993', 'true'] }]);
  });

  test("settings take YAML's booleans, and client options take durations", () => {
    const text = 'config: { replica-read-only: false }\napps: { web: { client: { timeout: 2s, retryDelay: 50 } } }';
    expect(read(text)).toMatchObject({
      config: { 'replica-read-only': 'no' },
      apps: [{ name: 'web', client: { timeout: 2000, retryDelay: 50 } }],
    });
  });
});

function firstProblem(text: string) {
  const [{ message, phrase }] = refusalOf(text).problems;
  return [message, inChinese(phrase)];
}

const step = (text: string) => `apps: { a: {} }\nsteps:\n  - ${text}\n  - heal: all\n`;

test.each([
  ['apps:\n\ta: {}', 'indented with a tab', 'Tab 缩进'],
  [step('{ node: A, command: GET {user}:1 }'), '{tag} in quotes', '{tag} 的文本要加引号'],
  [`${step('{ id: s, node: A, command: PING }')}expect: [{ step: s, reply: {user} }]`, '{tag} in quotes', '{tag}'],
  ['{ "seed": 1, "seed": 2 }', 'Duplicate key "seed"', '"seed" 重复'],
  ['{ "seed": 1 // mine\n}', 'Comments start with #', '注释以 # 开头'],
  [Buffer.from('seed: 1', 'utf16le').toString(), 'Save it as UTF-8', '另存为 UTF-8'],
])('the cause of the trouble in %j is named in both languages', (text, english, chinese) => {
  expect(firstProblem(text)).toEqual([expect.stringContaining(english), expect.stringContaining(chinese)]);
});

describe("a Chinese keyboard's punctuation", () => {
  test.each([
    ['seed：1', '：'],
    ['config： { repl-timeout: 5 }', '：'],
    ['config: { repl-timeout：5 }', '：'],
    ['config: ｛ repl-timeout: 5 }', '｛'],
    ['config: { repl-timeout: 5 ｝\nseed: 1', '｝'],
    ['duration: 1。5s', '。'],
    ['duration: １s', '１'],
    ['apps:\n\u3000a: {}', 'U+3000'],
    ['apps:\n\u3000 a: {}\n  b: {}', 'U+3000'],
    ['{ “seed”: 1 }', '“'],
    [step('crash：A'), '：'],
    [step('{ at: 1s，crash: A }'), '，'],
    [step('{ at: 1s、crash: A }'), '、'],
    [step('cut: [A，B]'), '，'],
    [step('cut: 【A, B】'), '【'],
    [step('partition: [[A，B]]'), '，'],
    [step('{ app: a, lock: [x，y] }'), '，'],
    [step('{ app: a, lock: “x” }'), '“'],
    [step('{ node: A, command: “GET k” }'), '“'],
    [step('{ node: A, command: [GET，k] }'), '，'],
  ])('in %j is named in both languages', (text, character) => {
    const [english, chinese] = firstProblem(text);
    expect(english.slice(english.indexOf('The character'))).toContain(character);
    expect(chinese.slice(chinese.indexOf('字符 '))).toContain(character);
  });

  test('is shown beside the plain character', () => {
    expect(firstProblem('duration: 1。5s')[0]).toContain('The character 。 (U+3002) only looks like ".".');
  });

  test('is text in a title, a name, an argument or quotes', () => {
    const text = `title: “库存”：超卖，又一次
apps: { a: {} }
steps:
  - { app: a, lock: 订单：1 }
  - { app: a, lock: ["x，y", "“z”"] }
  - { node: A, command: [SET, k, 你好，世界] }`;
    expect(read(text)).toMatchObject({
      title: '“库存”：超卖，又一次',
      steps: [{ locks: ['订单：1'] }, { locks: ['x，y', '“z”'] }, { argv: { length: 3 } }],
    });
  });

  test('is not blamed for another slip on its line', () => {
    expect(problemsOf(step('{ node: Z, command: SET k 你好，世界 }'))).toEqual([expect.not.stringContaining('U+')]);
  });

  test('that an edit adds is quoted, and so kept', () => {
    const text = editScenario('apps: { a: {} }', [{ addStep: { app: 'a', lock: '“x”' } }]);
    expect(read(text).steps).toMatchObject([{ locks: ['“x”'] }]);
  });
});
