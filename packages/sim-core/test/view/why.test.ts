import { describe, expect, test } from 'vitest';
import { explain, TraceIndex } from '../../src/view/why/index.ts';
import { bundled, play, withSteps } from '../scenario/play.ts';

/** A link as `type@whose`, with `!node` for a write that never reached that node. */
const name = ({ event, missedBy }) =>
  `${event.type}@${event.by ?? event.node ?? event.app ?? event.step ?? ''}${missedBy ? `!${missedBy}` : ''}`;

async function inquire(text: string, variant?: string) {
  const run = await play(text, { variant });
  const index = new TraceIndex(run.events);
  const ask = (question, horizonMs?: number) =>
    Object.fromEntries(
      explain(index, question, horizonMs).map((part) => [
        part.name,
        part.chains.map((chain) => chain.map(name).join(' < ')).join(' + '),
      ]),
    );
  const find = (type, fields = {}) =>
    run.all(type).find((event) => event.at > 0 && Object.entries(fields).every(([key, value]) => event[key] === value));
  return {
    ...run,
    index,
    ask,
    find,
    why: (type, fields = {}) => ask({ event: find(type, fields) }).causes,
    whyIs: (state, atMs) => ask({ state, atMs }).causes,
    whyBroken: (check) => ask({ violation: run.violations.find((violation) => violation.check === check) }),
  };
}

const gallery = (folder: string, variant?: string) => inquire(bundled(`gallery/${folder}/scenario`), variant);
const example = (title: string) => inquire(bundled(`examples/${title}`));
/** These links, in this order, with any others between them. */
const through = (...links: string[]) => new RegExp(links.join('.*'));

describe('a cluster failover', async () => {
  const { why, whyIs, find } = await gallery('cluster-failover');

  test('a master is traced through its election and the suspicion to the step that crashed the old one', () => {
    expect(whyIs({ about: 'role', host: 'B1' }, 9000)).toMatch(
      /^node.promoted@B1 < election.won@B1 < election.started@B1 < election.scheduled@B1 (< node.fail@\w+ )+< node.pfail@\w+ < node.crashed@B < step.fired@#2$/,
    );
    expect(find('node.pfail').silentMs).toBeGreaterThan(2000);
  });

  test('a demotion goes back to the election of the successor, not to the heartbeat that told of it', () => {
    expect(why('replication.following', { node: 'B' })).toMatch(
      through('slot.assigned@B1', 'election.won', 'crashed@B'),
    );
  });

  test('CLUSTERDOWN, a broken link and a full sync each have their reason', () => {
    expect(why('cluster.state', { ok: false })).toMatch(through('^node.fail', 'node.crashed@B'));
    expect(whyIs({ about: 'sync', host: 'B1' }, 3000)).toBe('replication.link@B1 < node.crashed@B < step.fired@#2');
    expect(why('sync.full')).toMatch(through('node.promoted@B1', 'replication.following@B'));
  });

  test('a stale map is the reading, and the change that came after it', () => {
    const state = { about: 'stale', host: 'app1', slot: 6000, owner: 'B1' };
    expect(whyIs(state, find('node.promoted').at)).toMatch(/^slotmap.loaded@app1 \+ slot.assigned@B1 < election.won/);
  });
});

test('a refused vote cites the vote already given, and the election that asked again', async () => {
  const { why, find } = await inquire(`duration: 2s
network: { latency: 200ms }
steps:
  - { at: 500ms, node: A1, command: CLUSTER FAILOVER FORCE }
  - { at: 500ms, node: C1, command: CLUSTER FAILOVER FORCE }`);
  const { node } = find('vote.refused', { reason: 'already-voted' });
  expect(why('vote.refused', { reason: 'already-voted' })).toMatch(
    through(`^vote.granted@${node}`, '\\+ election.started'),
  );
});

test('a Sentinel failover runs from the switch back through ODOWN and SDOWN to the crash', async () => {
  const { why } = await gallery('sentinel-failover');
  expect(why('sentinel.switched', { via: 'hello' })).toMatch(
    through('confirmed', 'promoted', 'instructed', 'selected', 'elected', 'odown', 'sdown', 'node.crashed@M < step'),
  );
});

test.each([
  ['full-resync', 'sync.full'],
  ['partial-resync', 'sync.partial'],
])('the sync in %s follows the healing of a link that a cut had timed out', async (folder, type) => {
  const { why } = await gallery(folder);
  expect(why(type)).toBe('link.healed@ + replication.link@R1 < link.cut@ < step.fired@#2');
});

test('redirects go back to the migration, and a waiter to the holder', async () => {
  const { why } = await example('moving-lock');
  expect(why('redirect.ask')).toMatch(/^key.migrated@B \+ slot.migrating@B < migration.started@ < step/);
  expect(why('slotmap.changed')).toMatch(/^redirect.moved@B < slot.assigned@B < migration.started/);
  expect(why('lock.waiting')).toMatch(/^lock.acquired@app1 < step/);
  expect(why('lock.renewed')).toMatch(/^request.started@app1 < lock.acquired@app1 < step/);
});

describe('a lock lost in a failover', async () => {
  const { why, whyBroken, ask, all } = await gallery('lock-lost');
  const missed = 'key.written@B!B1 < link.cut@ < step.fired@#1';

  test('two holders are both grants, and the write that never reached the promoted replica', () => {
    expect(whyBroken('mutual-exclusion')).toEqual({
      'first-grant': 'lock.acquired@app1 < step.fired@#2',
      'second-grant': 'lock.acquired@app2 < step.fired@#4',
      'found-free': expect.stringMatching(through(`^${missed} \\+ node.promoted@B1`, 'node.crashed@B')),
    });
    expect(why('lock.lost')).toContain(missed);
  });

  test('a lost write is the write, what kept it from the replica, and the crash', () => {
    expect(whyBroken('lost-write')).toEqual({
      write: 'key.written@B < command.received@B < step.fired@#2',
      'no-copy': missed,
      loss: 'node.crashed@B < step.fired@#3',
    });
  });

  test('a stalled message cites the cut', () => {
    const event = all('message.sent').find(({ label, at }) => label.kind === 'stream' && at > 2000);
    expect(ask({ event })['held-up']).toBe('link.cut@ < step.fired@#1');
  });

  test('with WAIT, the refusal goes back to the cut', async () => {
    const { why } = await inquire(
      withSteps('replication, replicas: 1', '5s', 'at: 1s, cut: [M, R1]', 'at: 2s, app: app1, lock: k'),
    );
    expect(why('request.retrying')).toBe('command.replied@M < link.cut@ < step.fired@#1');
  });
});

test('two holders under a short lease come of its expiry, and of a warning that was ignored', async () => {
  const { whyBroken } = await example('short-lease');
  expect(whyBroken('mutual-exclusion')).toMatchObject({
    'found-free': 'key.expired@M < lock.acquired@app1 < step.fired@slow-job',
    ignored: 'lock.lost@app1',
  });
});

test('a watched lock expires because of what stopped its holder', async () => {
  const { why } = await inquire(
    withSteps('standalone', '35s', 'app: app1, lock: k, hold: 60s', 'at: 1s, freeze: app1'),
  );
  expect(why('key.expired')).toBe('key.written@M + app.frozen@app1 < step.fired@#2');
});

test('two masters are the write, the takeover, and the cut that hid it', async () => {
  const { whyBroken } = await example('deposed-master');
  expect(whyBroken('two-masters')).toEqual({
    write: expect.stringMatching(/^key.written@M/),
    takeover: expect.stringMatching(through('^node.promoted', 'sentinel.odown', 'link.cut')),
    unaware: expect.stringMatching(/^link.cut/),
  });
});

test('a lasting disagreement and a stuck waiter each name the command behind them', async () => {
  const { beliefs } = (await example('promoted-by-hand')).whyBroken('convergence');
  expect(beliefs).toMatch(/^node.started@M \+ node.promoted@R1 < command.received@R1 < step/);
  expect((await example('silent-unlock')).whyBroken('progress')).toEqual({
    freed: 'key.deleted@M < command.received@M < step.fired@delete',
    asleep: 'lock.waiting@app2 < lock.acquired@app1 < step.fired@#1',
  });
});

test("a key's value, expiry and absence are explained on a master, on a replica and in a reply", async () => {
  const { whyIs, why } = await inquire(
    withSteps('replication', '4s', 'at: 1s, node: M, command: SET k v PX 1000', 'at: 3s, node: M, command: GET k'),
  );
  const written = 'key.written@M < command.received@M < step.fired@#1';
  const key = (host) => ({ about: 'key', host, key: 'k' });
  expect(whyIs(key('M'), 500)).toBeUndefined();
  expect(whyIs(key('R1'), 1500)).toBe(`key.written@R1 < ${written}`);
  expect(whyIs(key('R1'), 2900)).toBe(`key.deleted@R1 < key.expired@M < ${written}`);
  expect(why('step.answered', { step: '#2' })).toBe(`step.fired@#2 + key.expired@M < ${written}`);
});

test('a fault past the horizon is not given as what held a message up', async () => {
  const { ask, all } = await inquire(
    withSteps('standalone', '2s', 'at: 1s, app: app1, command: PING', 'at: 1000.5ms, cut: [app1, M]'),
  );
  const event = all('message.sent').find(({ at }) => at === 1000);
  expect(ask({ event })['held-up']).toMatch(/^link.cut/);
  expect(ask({ event }, 1000)['held-up']).toBeUndefined();
});

test('every cause of every event in a split-brain comes before that event', async () => {
  const { events, index } = await gallery('cluster-split-brain');
  const flatten = (chain) => chain.flatMap((link) => [link, ...link.asides.flatMap(flatten)]);
  const causesOf = (event) =>
    explain(index, { event })
      .filter((part) => part.name === 'causes')
      .flatMap(({ chains }) => chains.flatMap(flatten));
  expect(events.filter((event) => causesOf(event).some((link) => link.event.id >= event.id))).toEqual([]);
});

test('a deadlock is traced to each grant and each wait', async () => {
  const { held, awaited } = (await example('deadlock')).whyBroken('progress');
  for (const app of ['app1', 'app2']) {
    expect(held).toContain(`lock.acquired@${app}`);
    expect(awaited).toContain(`lock.waiting@${app}`);
  }
});

test("a store's refusal is traced to the higher token and to the pause", async () => {
  const { why } = await inquire(bundled('lessons/28-paused-holder/scenario'), 'fencing');
  expect(why('store.refused')).toMatch(through('store.written@app2', 'app.frozen@app1'));
});
