import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, withSteps } from './play.ts';

const RUNS = 6;
const SETTINGS =
  'cluster-node-timeout: 1000, down-after-milliseconds: 1000, failover-timeout: 3000, repl-diskless-sync-delay: 0';
const PERSISTENCE = ['save: ""', 'save: "2 1"', 'appendonly: yes', 'appendonly: yes, appendfsync: always'];
/** In slot 5968, on B. */
const KEY = 'lock:stock';

function faultAmong(nodes: string[]) {
  const pair = fc.shuffledSubarray(nodes, { minLength: 2, maxLength: 2 });
  const disk = fc.constantFrom('kept', 'power-cut');
  const what = fc
    .tuple(pair, disk)
    .chain(([[one, other], fate]) =>
      fc.constantFrom(
        `crash: ${one}, disk: ${fate}`,
        `freeze: ${one}`,
        `partition: [[${one}, app1]]`,
        `cut: [${one}, ${other}]`,
      ),
    );
  const tenths = fc.integer({ min: 1, max: 80 });
  return fc.tuple(tenths, what, tenths).map(([at, fault, span]) => `at: ${at * 100}ms, ${fault}, for: ${span * 100}ms`);
}

test.each([
  ['cluster', ['B', 'B1']],
  ['sentinel', ['M', 'R1', 'R2']],
  ['replication', ['M', 'R1', 'R2']],
])('in a %s, lost-write counts exactly the acknowledged pushes that a list lacks at the end', async (kind, nodes) => {
  const pushes = Array.from({ length: 60 }, (_, n) => `at: ${50 + n * 250}ms, app: app1, command: "RPUSH ${KEY} ${n}"`);
  const reads = nodes.map((node) => `at: 79s, node: ${node}, connection: last, command: "LRANGE ${KEY} 0 -1"`);
  let lostInAll = 0;
  const property = fc.asyncProperty(
    fc.array(faultAmong(nodes), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...PERSISTENCE),
    async (faults, persistence) => {
      const text = withSteps(kind, '80s', ...faults, ...pushes, ...reads);
      const { replies, violations } = await play(`config: { ${SETTINGS}, ${persistence} }\n${text}`);
      const kept = replies.flatMap(({ node, reply }) => (node && Array.isArray(reply) ? reply : []));
      const missing = replies.filter(
        ({ app, reply, command }) => app && reply && !kept.includes(command.split(' ')[2]),
      );
      const reported = violations.reduce((sum, found) => sum + (found.check === 'lost-write' ? found.writes : 0), 0);
      expect(reported).toBe(missing.length);
      expect(violations.filter(({ check }) => check === 'convergence')).toEqual([]);
      lostInAll += reported;
    },
  );
  const comesBackEmpty: [string[], string] = [[`at: 5s, restart: ${nodes[0]}`], 'save: ""'];
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true, examples: [comesBackEmpty] });
  expect(lostInAll).toBeGreaterThan(0);
});
