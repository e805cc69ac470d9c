import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { parseScenario, variantNames } from '../../src/index.ts';
import { eventMatcherSchema } from '../../src/scenario/file/matcher-schema.ts';
import { scenarioSchema } from '../../src/scenario/file/schema.ts';
import { parseDuration } from '../../src/scenario/text/duration.ts';
import { problemsOf, read } from './play.ts';

test('whatever is omitted has a default', () => {
  expect(read('title: Nothing\nsteps:\n')).toEqual({
    title: 'Nothing',
    seed: 1,
    topology: { kind: 'cluster', masters: 3, replicas: 1 },
    config: {},
    nodes: {},
    network: { latencyMs: 1, jitterMs: 0.5 },
    durationMs: 60_000,
    apps: [],
    stores: [],
    steps: [],
    expect: [],
  });
});

test('the published JSON Schema is current', async () => {
  const json = JSON.stringify(z.toJSONSchema(scenarioSchema, { io: 'input', target: 'draft-7' }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot('../../../../scenarios/scenario.schema.json');
});

test.each([
  ['0', 0],
  ['0.5ms', 0.5],
  ['1.1s', 1100],
  ['2 Seconds', 2000],
  ['2min', 120_000],
  ['1h', 3_600_000],
  ['5', undefined],
  ['1,5s', undefined],
])('the duration %s is %s ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});

test('the event matcher schema can be used alone', () => {
  expect(eventMatcherSchema.parse({ event: 'lock.lost', app: 'x' })).toEqual({ event: 'lock.lost', app: 'x' });
  expect(() => eventMatcherSchema.parse({ event: 'lock.lost', node: 'x' })).toThrow('lock.lost field');
});

describe('a variant', () => {
  const base = `apps: { app1: { client: { timeout: 100, retryDelay: 5 } } }
steps:
  - { id: job, at: 1s, app: app1, lock: k, lease: 3s }
  - { at: 2s, cut: [app1, B] }
expect: [{ holds: mutual-exclusion }, { event: link.cut }]
variants:
  twist:
`;
  const twisted = (patch: string) => read(`${base}    ${patch}`, 'twist');
  const problems = (patch: string) => problemsOf(`${base}    ${patch}`);

  test('is listed, and leaves the base as it was', () => {
    const text = `${base}    seed: 9`;
    expect(variantNames(parseScenario(text))).toEqual(['twist']);
    expect([read(text).seed, read(text, 'twist').seed]).toEqual([1, 9]);
  });

  test('merges maps', () => {
    expect(twisted('apps: { app1: { client: { timeout: 7 } }, app2: {} }').apps).toEqual([
      { name: 'app1', client: { timeout: 7, retryDelay: 5 } },
      { name: 'app2', client: {} },
    ]);
  });

  test('merges steps by id, appends new ones, and removes a key with null', () => {
    expect(twisted('steps: [{ heal: all }, { id: job, hold: 2s, lease: null }]').steps).toMatchObject([
      { id: 'job', start: { atMs: 1000 }, holdMs: 2000, leaseMs: undefined },
      { id: '#2', action: 'cut' },
      { id: '#3', action: 'heal' },
    ]);
  });

  test('replaces the expectations', () => {
    expect(twisted('expect: [{ violated: mutual-exclusion }]').expect).toMatchObject([{ violations: { min: 1 } }]);
  });

  test('is checked even when it is not played, with each problem at the text that has it', () => {
    expect(problems('steps: [{ id: job, hold: 2 }]')[0]).toMatch(/^8:30: In variant "twist": "2" is not a duration/);
    expect(problems('steps: [{ id: job, leese: null }]')[0]).toMatch(/^8:24: .* Did you mean "lease"\?/);
    expect(problems('steps: [{ id: jbo, hold: 2s }]')[0]).toMatch(/^8:13: .* Did you mean to change step "job"\?/);
    expect(problems('topology: { kind: standalone }')[0]).toMatch(/^4:27: .* Unknown node or app "B"/);
  });

  test('that is not there is refused with the likely name', () => {
    expect(problemsOf(`${base}    seed: 9`, 'twsit')).toEqual(['6:1: Unknown variant "twsit". Did you mean "twist"?']);
  });
});
