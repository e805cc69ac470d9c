import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editScenario, parseScenario, ScenarioError, variantNames } from '../../src/index.ts';
import { read } from './play.ts';

const CRASH = { addStep: { at: '1s', crash: 'A' } };
const TIMEOUT = { set: ['apps', 'app1', 'client', 'timeout'], value: 500 };
const edited = (text, ...edits) => read(editScenario(text, edits));

test('with no edits the text stays as it is', () => {
  const text = '\ufeff{"seed":   1}\r\n';
  expect(editScenario(text, [])).toBe(text);
});

test('comments and layout are kept', () => {
  const text = '# Why\nseed: 7 # lucky\nsteps:\n  # First\n  - { at: 2s, crash: B } # boom\n';
  expect(editScenario(text, [CRASH, { set: ['seed'], value: 8 }])).toBe(
    `${text.replace('7', '8')}  - { at: 1s, crash: A }\n`,
  );
});

test('a BOM and CRLF give the same result as clean text', () => {
  const text = '# Why\ntitle: |\n  two\n  lines\nsteps:\n  - crash: B\n';
  expect(editScenario(`\ufeff${text.replaceAll('\n', '\r\n')}`, [CRASH])).toBe(editScenario(text, [CRASH]));
});

test('JSON comes back as YAML with a line for each step', () => {
  const json = JSON.stringify({ title: 'true', apps: { app1: {} }, steps: [{ cut: ['A', 'B'] }] }, null, '\t');
  expect(editScenario(json, [CRASH])).toBe(
    'title: "true"\napps: { app1: {} }\nsteps:\n  - { cut: [ A, B ] }\n  - { at: 1s, crash: A }\n',
  );
});

test.each(['seed: 1', 'steps:', 'steps: ~', 'steps: []', 'steps: # none\n', 'steps: [{ crash: B }]', '{}'])(
  'a step is added to %j',
  (text) => {
    const result = editScenario(text, [CRASH]);
    expect(read(result).steps.at(-1)).toMatchObject({ action: 'crash', host: 'A' });
    expect(result.includes('# none')).toBe(text.includes('# none'));
  },
);

test.each([
  'seed: 1',
  'apps:',
  'apps: {}',
  'apps: { app1: }',
  'apps: { app1 }',
  'apps:\n  app1: # mine\n',
  'apps: { app1: { client: ~ } }',
])('an option is set and removed under %j', (text) => {
  expect(edited(text, TIMEOUT).apps).toEqual([{ name: 'app1', client: { timeout: 500 } }]);
  expect(editScenario(text, [TIMEOUT]).includes('# mine')).toBe(text.includes('# mine'));
  expect(edited(text, { ...TIMEOUT, value: undefined })).toEqual(read(text));
});

test.each([
  'apps:\n  app1: &same { client: { timeout: 9, retryDelay: 5 } }\n  app2: *same',
  'apps:\n  app2: &same { client: { timeout: 9, retryDelay: 5 } }\n  app1: *same',
  'apps:\n  app2: &same { client: { timeout: 9, retryDelay: 5 } }\n  app1: { <<: *same }',
  'apps:\n  app2: { client: &same { timeout: 9, retryDelay: 5 } }\n  app1: { client: { <<: [*same], timeout: 1 } }',
])('a change through an alias touches one app: %j', (text) => {
  expect(Object.fromEntries(edited(text, TIMEOUT).apps.map(({ name, client }) => [name, client]))).toEqual({
    app1: { timeout: 500, retryDelay: 5 },
    app2: { timeout: 9, retryDelay: 5 },
  });
});

test('removing the step that has an anchor keeps its copies', () => {
  const text = 'steps:\n  - &boom { at: 1s, crash: B }\n  - { <<: *boom, at: 2s }';
  expect(edited(text, { removeStep: 0 }).steps).toMatchObject([{ start: { atMs: 2000 }, host: 'B' }]);
});

test('text that looks like a number stays as it was written', () => {
  const text =
    'title: 1.50\napps: { app1: }\nsteps:\n  - { app: app1, lock: 007 }\n  - { node: A, command: [SET, 0x10, 1e3, True] }';
  expect(edited(text, { set: ['seed'], value: 1 })).toEqual(read(text));
});

test('any text survives being added, and the edits after it', () => {
  const pieces = [
    '007',
    '{tag}',
    '"',
    "'",
    '\n',
    '\r',
    '\t',
    ' ',
    '库存，',
    ': ',
    ' #',
    '*a',
    '~',
    'null',
    '\\',
    '\0',
    '- ',
    ',',
    '---',
    '😀',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 16 }).map((parts) => parts.join(''));
  const property = fc.property(texts, (text) => {
    const edits = [{ set: ['title'], value: text }, { addStep: { app: 'app1', lock: text } }, CRASH];
    expect(edited('title: old\napps: { app1: }', ...edits)).toMatchObject({
      title: text,
      steps: [{ locks: [text] }, {}],
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['steps: [', CRASH, 'Not valid YAML'],
  ['', CRASH, 'The file is empty'],
  ['- a list', TIMEOUT, 'should be a map'],
  ['seed: 1', { variant: 'wait' }, 'Unknown variant "wait"'],
  ['variants: { wait: {} }', { variant: 'constructor' }, 'Unknown variant'],
])('%j is refused with its cause', (text, edit, cause) => {
  expect(() => editScenario(text, [edit])).toThrow(ScenarioError);
  expect(() => editScenario(text, [edit])).toThrow(cause);
});

const REFERRING = `
steps:
  - { id: First, node: A, command: PING }
  - { node: B, command: PING }
  - { after: { event: step.answered, step: first }, crash: A }
  - { node: C, command: PING }
expect:
  - { step: first, reply: PONG }
  - { step: "#2", reply: PONG }
  - { event: step.fired, step: "#3" }
  - { step: "#4", reply: PONG }
variants:
  more:
    steps: [{ id: First, at: 1s }, { node: A1, command: PING }]
    expect: [{ step: "#5", reply: PONG }]
`;
const answerers = ({ steps, expect: claims }) => claims.map(({ step }) => steps.find(({ id }) => id === step)?.node);

test('a variant becomes the scenario', () => {
  expect(edited(REFERRING, { variant: 'more' })).toEqual(read(REFERRING, 'more'));
});

test('what refers to a removed step goes with it, and positions follow their steps', () => {
  const text = editScenario(REFERRING, [{ removeStep: 0 }]);
  expect(read(text).steps.map(({ node }) => node)).toEqual(['B', 'C']);
  expect(answerers(read(text))).toEqual(['B', 'C']);
  expect(answerers(read(text, 'more'))).toEqual(['A1']);
  expect(answerers(edited(REFERRING, { removeStep: 1 }))).toEqual(['A', undefined, 'C']);
});

test("a new step leaves a variant's positions pointing at its own steps", () => {
  expect(answerers(read(editScenario(REFERRING, [CRASH]), 'more'))).toEqual(['A1']);
});

test('fitting drops all that names a missing host, and nothing else', () => {
  const text = `
nodes: { B: { config: { hz: 5 } } }
apps: { app1: { client: { timeout: 5, loadBalancer: { weights: { A1: 1 } } } } }
steps: [{ join: D, replicaOf: B }, { crash: D }, { migrate: { slots: 1, to: A } }, { crash: app1 }]
expect: [{ event: node.crashed, node: D }, { event: step.fired, step: "#4" }]
variants: { gone: { steps: [{ crash: B }] }, kept: { seed: 2 } }`;
  const fitted = editScenario(text, [{ set: ['topology'], value: { kind: 'standalone' } }, { fit: true }]);
  const { nodes, apps, steps, expect: claims } = read(fitted);
  expect({ nodes, apps }).toEqual({ nodes: {}, apps: [{ name: 'app1', client: { timeout: 5 } }] });
  expect({ steps, claims }).toMatchObject({ steps: [{ host: 'app1' }], claims: [{ matcher: { step: '#1' } }] });
  expect(variantNames(parseScenario(fitted))).toEqual(['kept']);
});

test('fitting shortens a run that is too long for its cluster', () => {
  expect(edited('duration: 1h', { set: ['topology', 'masters'], value: 50 }, { fit: true }).durationMs).toBe(600_000);
});
