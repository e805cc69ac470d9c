import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProject } from './project.ts';

/**
 * The same search for every client. The workers stop when told of a loss, so on one node a sound client lets no two
 * in at once, whatever is cut.
 */
const SEARCH = `
import { isFaultError, search, SimulationError } from 'slotscope';

async function worker({ redisson, sleep }) {
  const lock = redisson.getLock('job');
  for (;;) {
    try {
      await lock.withLock(({ signal }) => sleep(5000, { signal }));
      await sleep(100);
    } catch (error) {
      if (!isFaultError(error)) throw error;
    }
  }
}

const client = { lockWatchdogTimeout: 3000, timeout: 1000 };
const scenario = {
  topology: { kind: 'standalone' },
  duration: '20s',
  apps: { one: { client }, two: { client }, three: { client } },
  search: { faults: ['partition', 'cut', 'slow'] },
  expect: [{ holds: 'mutual-exclusion' }],
};
try {
  console.log(JSON.stringify(await search(scenario, { one: worker, two: worker, three: worker }, { seeds: 60 })));
} catch (error) {
  if (!(error instanceof SimulationError)) throw error;
  console.log(JSON.stringify({ found: error.message }));
}
`;

const PLANTS = [
  {
    fault: 'an unlock that ignores the owner',
    file: 'scripts.js',
    sound: "redis.call('hdel', key, owner)",
    planted: "redis.call('del', key)",
  },
  {
    fault: 'a watchdog that counts on a renewal before its reply',
    file: 'watchdog.js',
    sound: 'const sentAtMs =',
    planted: 'watched.extend(this.#context.clock.monotonicMs(), ttlMs); const sentAtMs =',
  },
  {
    fault: 'a holder that trusts its lock for longer than the server keeps it',
    file: 'tenure.js',
    sound: 'sentAtMs + ttlMs -',
    planted: 'sentAtMs + 2 * ttlMs -',
  },
];

function searchWith(plant?: (typeof PLANTS)[number]) {
  const project = createProject();
  if (plant) {
    const path = join(project.client, 'dist/objects/lock', plant.file);
    const source = readFileSync(path, 'utf8');
    expect(source).toContain(plant.sound);
    writeFileSync(path, source.replace(plant.sound, plant.planted));
  }
  project.write('search.mjs', SEARCH);
  const { status, stdout, stderr } = project.node('search.mjs');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('the client as it is passes the search', () => {
  expect(searchWith()).toMatchObject({ seeds: 60 });
});

// None of them shows without a fault.
test.each(PLANTS)('the search catches $fault', (plant) => {
  expect(searchWith(plant).found).toMatch(/inside job at the same time\nWith seed \d+ and [1-4] added fault/);
});
