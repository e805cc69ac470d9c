/** @type {(count: number, line: (index: number) => string) => string} */
const list = (count, line) => Array.from({ length: count }, (_, index) => `  - { ${line(index)} }\n`).join('');

const SETUP = 'config: { cluster-node-timeout: 2000 }\napps: { app1: {}, app2: {} }\n';
const FAILOVER = '  - { at: 10s, crash: B, for: 15s }\n';
const FAILS_OVER = 'expect:\n  - { event: node.promoted }\n';

/**
 * Scenarios that can be written at any size. The job grows as the size to the `power`.
 * @type {{ what: string, usual: number, power?: number, write: (size: number) => string }[]}
 */
export const SCALED = [
  {
    what: 'nodes',
    usual: 10,
    // Every node pings every other.
    power: 2,
    write: (nodes) => `topology: { masters: ${nodes / 2} }
duration: 45s
apps: { app1: {} }
steps:
  - { at: 1s, app: app1, traffic: {}, every: 100ms }
${FAILOVER.replace(', for: 15s', '')}${FAILS_OVER}`,
  },
  {
    what: 'keys',
    usual: 5000,
    write: (keys) => `${SETUP}duration: 40s
steps:
${list(keys / 500, (index) => `at: ${1000 + index}ms, app: app1, workers: 500, do: [{ command: "SET key:${index}:$i v" }]`)}${FAILOVER}${FAILS_OVER}`,
  },
  {
    what: 'steps, each with an expectation',
    usual: 500,
    write: (steps) => `${SETUP}steps:
  - { id: s0, at: 1s, app: app1, command: "INCR key:0" }
${list(steps - 1, (index) => `id: s${index + 1}, after: { event: step.answered, step: s${index} }, app: app1, command: "INCR key:${index + 1}"`)}expect:
${list(steps, (index) => `step: s${index}, reply: 1`)}`,
  },
  {
    what: 'minutes',
    usual: 3,
    write: (minutes) => `${SETUP}duration: ${minutes}min
steps:
  - { at: 1s, app: app1, traffic: {}, every: 200ms }
  - { at: 1s, app: app2, lock: "lock:stock", hold: 100ms, every: 1s }
  - { at: 10s, crash: B, for: 15s, every: 1min }
${FAILS_OVER}`,
  },
];
