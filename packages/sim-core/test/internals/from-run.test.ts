import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { takeKey } from '../../src/internals/from-run.ts';
import { freezeValue, thawValue } from '../../src/internals/frozen-value.ts';
import { runLab } from '../../src/internals/run-lab.ts';
import { plantKey } from '../../src/internals/taken-key.ts';
import { Workbench } from '../../src/internals/workbench.ts';
import { splitCommand } from '../../src/resp/redis-cli.ts';
import { toResp2 } from '../../src/resp/typed-reply.ts';
import { createConfig } from '../../src/server/config.ts';
import { History } from '../../src/view/index.ts';
import { on, play, read, runOptions, withSteps } from '../scenario/play.ts';

const alone = (...commands: string[]) => withSteps('standalone', '5s', ...commands.map((line) => on('M', '1s', line)));
const take = (text: string, name: string, atMs = 2000, node = 'M') =>
  takeKey(read(text), { node, name, atMs }, runOptions);

/** A workbench with the key, which has crossed between threads. */
async function opened(...place: Parameters<typeof take>) {
  const taking = structuredClone(await take(...place));
  if (!taking) throw new Error('no such key');
  const workbench = new Workbench();
  plantKey(workbench, taking.taken);
  const ask = (line: string) => toResp2(workbench.run(splitCommand(line) ?? []));
  return { ...taking, ask, value: workbench.valueOf(taking.taken.key) };
}

describe('a frozen value', () => {
  const item = fc.oneof(fc.integer({ min: -40, max: 70_000 }).map(String), fc.stringMatching(/^[a-c]{1,3}$/));
  const writes = {
    string: (text: string) => ['APPEND', 'k', text],
    hash: (text: string) => ['HSET', 'k', text, text],
    list: (text: string) => ['LPUSH', 'k', text],
    set: (text: string) => ['SADD', 'k', text],
    zset: (text: string) => ['ZADD', 'k', text === 'a' ? 'inf' : `${text.length}`, text],
  };
  const small = { 'hash-max-listpack-entries': '4', 'zset-max-listpack-entries': '4', 'list-max-listpack-size': '3' };

  it.each(Object.entries(writes))('of a %s is the same field for field, and goes on the same way', (_, write) => {
    const property = fc.property(fc.array(item, { minLength: 1, maxLength: 40 }), fc.array(item), (before, after) => {
      const [first, second] = [0, 1].map(() => new Workbench(undefined, createConfig(small)));
      for (const text of before) first.run(write(text));
      const frozen = structuredClone(freezeValue(first.valueOf('k')));
      const untouched = structuredClone(frozen);
      second.keyspace.load('k', thawValue(frozen), null);
      expect(second.valueOf('k')).toEqual(first.valueOf('k'));
      for (const text of after) expect(second.run(write(text))).toEqual(first.run(write(text)));
      expect(second.valueOf('k')).toEqual(first.valueOf('k'));
      expect(frozen).toEqual(untouched);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('crosses between threads however long its chain of nodes', () => {
    const workbench = new Workbench();
    workbench.run(['ZADD', 'k', ...Array.from({ length: 10_000 }, (_, n) => [`${n}`, `m${n}`]).flat()]);
    workbench.keyspace.load('twin', thawValue(structuredClone(freezeValue(workbench.valueOf('k')))), null);
    expect(workbench.run(['ZRANK', 'twin', 'm9876'])).toBe(9876);
  });
});

describe('a key taken from a run', () => {
  it('keeps the spare room that a copy would lose', async () => {
    const { value, taken } = await opened(alone('SET s hello', `APPEND s ${'x'.repeat(200)}`), 's');
    expect(taken).toMatchObject({ type: 'string', encoding: 'raw', ttlMs: null });
    expect(value.length).toBe(205);
    expect(value.memoryBytes).toBeGreaterThan(value.copy().memoryBytes);
  });

  it('is in the middle of the same rehash', async () => {
    const fields = [1, 2, 3, 4, 5].map((n) => `HSET h f${n} v`);
    const { value } = await opened(alone('CONFIG SET hash-max-listpack-entries 0', ...fields), 'h');
    expect(value.structure.tableSizes).toEqual([4, 8]);
  });

  it("changes its encoding at the node's limits, as they were at that moment", async () => {
    const { ask } = await opened(alone('CONFIG SET set-max-intset-entries 3', 'SADD s 1 2 3'), 's');
    expect(ask('OBJECT ENCODING s')).toBe('intset');
    ask('SADD s 4');
    expect(ask('OBJECT ENCODING s')).toBe('hashtable');
  });

  it('has the time to live that was left', async () => {
    expect((await opened(alone('SET s v PX 3000'), 's', 2500)).ask('PTTL s')).toBe(1500);
  });

  it('is there from the moment that the page shows it, and no sooner', async () => {
    const text = withSteps('replication', '2s', on('M', '1s', 'SET s v'));
    const { events, all } = await play(text);
    const { at } = all('key.written').find(({ node }) => node === 'R1');
    for (const atMs of [at - 0.0001, at]) {
      const isShown = new History(events).worldAt(atMs).nodes.get('R1').keys.has('s');
      expect((await take(text, 's', atMs, 'R1'))?.role).toBe(isShown ? 'replica' : undefined);
    }
  });

  it('is absent once deleted, and from a node that there is not', async () => {
    expect(await take(alone('SET s v', 'DEL s'), 's')).toBeNull();
    expect(await take(alone('SET s v'), 's', 2000, 'Z')).toBeNull();
  });

  it('stays in its database', async () => {
    const text = `config: { databases: 32 }\n${alone('SET s zero', 'SELECT 20', 'SET s twenty')}`;
    const { ask, taken } = await opened(text, '[db20] s');
    expect([taken.db, ask('GET s')]).toEqual([20, 'twenty']);
    expect((await opened(text, 's')).ask('GET s')).toBe('zero');
  });

  it('is told from a namesake by the value on show', async () => {
    const [binary, spelled] = ['SET "\\xff" binary', 'SET "\\\\xff" spelled'];
    expect((await opened(alone(spelled, binary), '\\xff')).taken.key).toBe('\xff');
    expect((await opened(alone(binary, spelled), '\\xff')).taken.key).toBe('\\xff');
  });

  it('goes with a crash, and is built anew from the disk', async () => {
    const steps = ['SET s hello', 'APPEND s !', 'SAVE'].map((line) => on('M', '1s', line));
    const text = withSteps('standalone', '5s', ...steps, 'at: 2s, crash: M', 'at: 4s, restart: M');
    const takings = [await take(text, 's', 1500), await take(text, 's', 3000), await take(text, 's', 4900)];
    expect(takings.map((taking) => taking?.taken.encoding)).toEqual(['raw', undefined, 'embstr']);
  });

  it('can be past its expiry on a replica that has not been told', async () => {
    const text = withSteps('replication', '5s', on('M', '1s', 'SET s v PX 500'), 'at: 1.2s, crash: M');
    const { taken, value, ask } = await opened(text, 's', 2000, 'R1');
    expect([taken.ttlMs, value.bytes, ask('GET s')]).toEqual([-500, 'v', null]);
  });

  it.each([
    ['sds', 'SET "k \\xff" marker', `${[...Buffer.from('marker')]}`],
    ['encodings', 'RPUSH "k \\xff" marker'],
    ['dictionary', 'SADD "k \\xff" marker'],
    ['skip-list', `ZADD "k \\xff" 1 marker 2 ${'x'.repeat(65)}`],
  ])('is what the %s lab draws first', async (lab, command, drawn = 'marker') => {
    const { taken } = await take(alone('SELECT 3', command), '[db3] k \\xff');
    const { latest } = await runLab({ lab, taken, entries: [] });
    expect(JSON.stringify(latest)).toContain(drawn);
  });

  it("can be a lock's hash, with its lease", async () => {
    const { taken, ask } = await opened(withSteps('standalone', '5s', 'at: 1s, app: app1, lock: l, hold: 3s'), 'l');
    expect(taken).toMatchObject({ type: 'hash', encoding: 'listpack', ttlMs: expect.closeTo(29_000, -2) });
    expect(ask('HVALS l')).toEqual(['1']);
  });
});
