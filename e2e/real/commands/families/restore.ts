import { TestStore } from '../../../../packages/sim-core/test/store/test-store.ts';
import type { Family } from '../family.ts';

const LONG = 'x'.repeat(65);

/** Among them are tables and skip lists that have become small, which RESTORE packs again. */
const payloads = [
  ...['SET k text', 'SET k 12', 'RPUSH k a 1 b', 'HSET k f 1 g 2 h 3', `HSET k f ${LONG}`, 'SADD k 1 2 3', 'SADD k a'],
  ...['ZADD k 1 a 2.5 b 3 c', `ZADD k 1 ${LONG}`, `HSET k f ${LONG};HSET k f 1`, 'SADD k a 1;SREM k a'],
  `ZADD k 1 a 2 b 3 c 4 ${LONG};ZPOPMAX k`,
].map((lines) => {
  const store = new TestStore();
  for (const line of lines.split(';')) store.run(line);
  return store.run('DUMP k') as string;
});

export default {
  shapes: `
    RESTORE key lifetime payload option? option? | RESTORE key lifetime payload REPLACE option?
    RESTORE key 0 payload REPLACE | RESTORE key unixMilliseconds payload ABSTTL REPLACE? | DEL key | PTTL key | TYPE key`,
  words: {
    payload: [...payloads, '', 'not a payload'],
    amount: ['0', '100', '255', '256', '-1', 'x'],
  },
  phrases: {
    lifetime: ['0', 'milliseconds'],
    option: ['REPLACE', 'replace', 'IDLETIME amount', 'FREQ amount', 'FREQ', 'junk'],
  },
  configs: [{}, { 'hash-max-listpack-entries': '2', 'zset-max-listpack-entries': '2', 'set-max-intset-entries': '2' }],
} satisfies Family;
