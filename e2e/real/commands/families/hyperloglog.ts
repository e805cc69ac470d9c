import type { Family } from '../family.ts';

const header = (encoding: string): string => `HYLL${encoding}\0\0\0${'\0'.repeat(7)}\x80`;

export default {
  shapes: `
    PFADD key element*3 | PFADD key element*40 | PFADD key element*400 | PFADD key value? | PFADD key element
    PFCOUNT key | PFCOUNT key | PFCOUNT key key*3 | PFMERGE key key? key? | GET key | GET key | STRLEN key
    DEL key key | SET key damaged ; PFCOUNT key key? ; PFADD key element
    SET key damaged ; PFMERGE key key ; GET key | PEXPIRE key milliseconds | PTTL key | DEL key ; RPUSH key value`,
  words: {
    element: (random) => random.hex(1 + random.below(20)),
    damaged: [
      ...['', '7', 'HYLL', header('\0'), header('\x02'), header('\x01'), `${header('\x01')}\x7f\xfe`],
      ...[`${header('\x01')}\x7f\xff\x80`, `${header('\x01')}\x7f\xff\x00`, `${header('\x01')}\x7f\xfd\x83`],
    ],
  },
  configs: ['3000', '60', '0', '20000'].map((bytes) => ({ 'hll-sparse-max-bytes': bytes })),
} satisfies Family;
