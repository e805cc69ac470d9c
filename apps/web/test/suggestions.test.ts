import { parseScenario } from '@slotscope/sim-core';
import { expect, test } from 'vitest';
import { variantsIn } from '../src/editor/outline.ts';
import { suggest } from '../src/editor/suggestions.ts';

const scenario = parseScenario('apps: { shop: {} }\nsteps: [{ id: grow, join: D }]').base;
const at = (text) => suggest(...text.split('|'), scenario);
const labelsAt = (text) => at(text).map(({ label }) => label);

test.each([
  ['|', 'topology'],
  ['seed: 1\n|\nduration: 5s', 'steps'],
  ['config: { x: 1 }\n|\n# A note\nseed: 1', 'duration'],
  ['topology:\n  |', 'kind'],
  ['topology:\n  kind: cluster\n  |\nseed: 1', 'masters'],
  ['topology: { kind: | }', 'sentinel'],
  ['topology: { formed: |', 'false'],
  ['config: { | }', 'cluster-node-timeout'],
  ['config:\n  appendonly: |', 'yes'],
  ['nodes:\n  |', 'B1'],
  ['nodes: { B: { config: { | } } }', 'repl-timeout'],
  ['apps:\n  shop:\n    client:\n      readMode: |', 'SLAVE'],
  ['steps:\n  - |', 'crash'],
  ['steps:\n  - { at: 1s, |', 'crash'],
  ['steps:\n  - { crash: | }', 'shop'],
  ['steps:\n  - node: |\n    command: PING', 'D'],
  ['steps:\n  - { partition: [[A, |], [C]] }', 'A1'],
  ['steps:\n  - { heal: | }', 'all'],
  ['steps:\n  - { after: { event: | } }', 'lock.acquired'],
  ['steps:\n  - { after: { event: node.pfail, | } }', 'by'],
  ['expect:\n  - { event: node.pfail, by: | }', 'C'],
  ['expect:\n  - { event: sync.full, reason: | }', 'backlog'],
  ['expect:\n  - { step: | }', 'grow'],
  ['variants:\n  slow:\n    network: { | }', 'latency'],
])('%j suggests %s', (text, label) => {
  expect(labelsAt(text)).toContain(label);
});

test.each([
  ['topology: { kind: cluster, | }', 'kind'],
  ['topology: |', 'kind'],
  ['steps:\n  - partition: |', 'A'],
  ['# |\nseed: 1', 'steps'],
])('%j does not suggest %s', (text, label) => {
  expect(labelsAt(text)).not.toContain(label);
});

test("an app's place takes only apps, and a node's only nodes", () => {
  expect(labelsAt('steps:\n  - { app: | }')).toEqual(['shop']);
  const targets = labelsAt('steps:\n  - { migrate: { to: | } }');
  expect(targets).toContain('A');
  expect(targets).not.toContain('shop');
});

test('a key comes with its description, and with a colon unless it has one', () => {
  const seed = (text) => at(text).find(({ label }) => label === 'seed');
  expect(seed('|')).toMatchObject({ apply: 'seed: ', info: 'Decides every random choice of a run.' });
  expect(seed('|: 4').apply).toBe('seed');
});

test('every event comes with its meaning, and every setting with its default', () => {
  expect(at('expect: [{ event: | }]').filter(({ info }) => !info)).toEqual([]);
  expect(at('config: { | }')).toContainEqual(expect.objectContaining({ label: 'hz', detail: '10' }));
  expect(at('config: { | }').filter(({ detail }) => !detail)).toEqual([]);
});

test('variants are listed by name', () => {
  expect(variantsIn('variants: { a: {}, "b c": {} }')).toEqual(['a', 'b c']);
  expect(variantsIn('seed: 1')).toEqual([]);
});

test('the entries of a do list are offered at any depth', () => {
  const labels = at('steps:\n  - { app: app1, do: [{ lock: a, do: [{ | }] }] }').map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(['work', 'read', 'if', 'retry', 'do']));
  expect(labels).not.toContain('crash');
});
