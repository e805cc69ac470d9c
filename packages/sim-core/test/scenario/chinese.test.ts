import { expect, test } from 'vitest';
import { type Phrase, runScenario } from '../../src/index.ts';
import { inChinese } from '../../src/scenario/text/chinese/index.ts';
import { read, refusalOf, runOptions, withSteps } from './play.ts';

test.each([
  ['', '文件是空的。场景是一个映射，包含 "steps" 等字段。'],
  ['seed: 1\nseed: 2', '字段 "seed" 重复：第 1 行已经设置过。'],
  ['sede: 1', '未知的字段："sede"。是不是想写 "seed"？'],
  ['seed: -1', '"seed" 不能小于 0。'],
  ['duration: 5', '"5" 不是有效的时长：缺少单位。是不是想写 5s 或 5ms？'],
  ['duration: 25h', '时间太长：上限是 24 小时。'],
  ['topology: { masters: 300 }', '节点过多：上限是 200。'],
  ['steps: [{ cut: [A] }]', '一条链路有两端，如 [app1, B]。'],
  ['steps: [{ crash: zz }]', '未知的节点或应用："zz"。可用的有：A、B、C、A1、B1 或 C1。'],
  ['steps: [{ crash: A, workers: 2000 }]', '并发任务过多：上限是 1,000。'],
  ['search: { faults: [crush] }', '未知的故障类型："crush"。是不是想写 "crash"？'],
  ['search: { faults: [] }', '请至少列出一种故障；不写 "faults" 则允许所有故障。'],
  [
    'apps: { a: {} }\nsteps: [{ app: a, lock: k }, { app: a, latch: k }]',
    '"k" 已经是互斥锁，不能再用作倒计时门闩。请换一个名字。',
  ],
  ['expect: [{ event: node.crashed, node: [A] }]', '"node" 应为文本，而不是 ["A"]。'],
  ['variants: { v: { steps: [{ crash: A, until: 1s }] } }', '变体 "v" 中："until" 要与 "every" 一起使用。'],
])('the problem with %j can be said in Chinese', (text, chinese) => {
  // As they cross from the Worker.
  const problems = structuredClone(refusalOf(text).problems);
  expect(problems.map(({ phrase }) => inChinese(phrase))).toEqual([chinese]);
});

test('failures and verdicts come in Chinese on the side, and change neither the result nor the hash', async () => {
  const scenario =
    read(`${withSteps('standalone', '3s', 'at: 1s, crash: app1', 'id: s, at: 2s, app: app1, command: PING')}
expect:
  - { holds: mutual-exclusion }
  - { step: s, reply: PONG }
  - { event: app.crashed, count: 2..3 }
  - { event: step.failed, after: { event: app.crashed }, within: 2s }
`);
  const phrases: Phrase[] = [];
  const result = await runScenario(scenario, { ...runOptions, onPhrase: (phrase) => phrases.push(phrase) });
  expect(phrases.map(inChinese)).toEqual([
    'app1 没有在运行',
    'mutual-exclusion 始终成立',
    '步骤 s 应当得到 "PONG"，实际结果：错误 "app1 is not running"（2 s 时）',
    'app.crashed 应当发生 2 到 3 次，但实际发生了一次',
    'step.failed 在 app.crashed 之后的 2 s 内发生了一次',
  ]);
  expect(result).toEqual(await runScenario(scenario, runOptions));
  expect(result.expectations[0]).toStrictEqual({ passed: true, message: 'mutual-exclusion held' });
});
