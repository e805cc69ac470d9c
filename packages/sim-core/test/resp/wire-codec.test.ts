import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NIL_ARRAY, OK } from '../../src/resp/reply.ts';
import { encodeReply } from '../../src/resp/wire-encoder.ts';
import { WIRE_LIMITS } from '../../src/resp/wire-limits.ts';
import { WireParser } from '../../src/resp/wire-parser.ts';

/** The commands, and then the error if there is one. */
function parse(chunks: readonly string[]) {
  const parser = new WireParser();
  const results: unknown[] = [];
  for (const chunk of chunks) {
    parser.feed(chunk);
    for (let next = parser.next(); next; next = parser.next()) {
      results.push(next);
      if ('error' in next) return results;
    }
  }
  return results;
}

function cutAt(input: string, cuts: number[]) {
  const ends = [...cuts.map((cut) => cut % (input.length + 1)).sort((a, b) => a - b), input.length];
  return ends.map((end, index) => input.slice(ends[index - 1] ?? 0, end));
}

const byte = fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code));
const commands = fc.array(fc.array(fc.string({ unit: byte, maxLength: 40 }), { minLength: 1 }));
const cuts = fc.array(fc.nat(), { maxLength: 30 });
const SEEDED = { seed: 5, numRuns: 500 };

describe('the parser', () => {
  test('reads a pipeline of any bytes, however it is cut', () => {
    const holds = fc.property(commands, cuts, (pipeline, at) => {
      expect(parse(cutAt(pipeline.map((argv) => encodeReply(argv, 2)).join(''), at))).toEqual(pipeline);
    });
    fc.assert(holds, SEEDED);
  });

  test('reads inline commands whose bytes are written as escapes', () => {
    const escaped = (bytes: string) => `"${Buffer.from(bytes, 'latin1').toString('hex').replace(/../g, '\\x$&')}"`;
    const holds = fc.property(commands, cuts, (pipeline, at) => {
      const lines = pipeline.map((argv) => `${argv.map(escaped).join(' ')}\r\n`);
      expect(parse(cutAt(lines.join('\n'), at))).toEqual(pipeline);
    });
    fc.assert(holds, SEEDED);
  });

  test('makes the same of noise, however it is cut', () => {
    const piece = fc.oneof(byte, fc.constantFrom('*', '$', '\r\n', '\r', '1', '2', '-', '"', '*2\r\n', '$1\r\na\r\n'));
    const holds = fc.property(fc.string({ unit: piece, maxLength: 40, size: 'max' }), cuts, (noise, at) => {
      expect(parse(cutAt(noise, at))).toEqual(parse([noise]));
    });
    fc.assert(holds, { ...SEEDED, numRuns: 3000 });
  });

  test('takes a bulk of the largest size in small chunks', () => {
    const chunks = Array(WIRE_LIMITS.bulkBytes / 4096).fill('x'.repeat(4096));
    const [argv] = parse([`*1\r\n$${WIRE_LIMITS.bulkBytes}\r\n`, ...chunks, '\r\n']) as string[][];
    expect(argv?.[0]?.length).toBe(WIRE_LIMITS.bulkBytes);
  });

  const long = '1'.repeat(WIRE_LIMITS.lineBytes + 1);
  test.each([
    ['invalid multibulk length', `*${WIRE_LIMITS.arguments + 1}\r\n`],
    ['invalid multibulk length', '*01\r\n'],
    ['invalid bulk length', `*1\r\n$${WIRE_LIMITS.bulkBytes + 1}\r\n`],
    ['invalid bulk length', '*1\r\n$-1\r\n'],
    ["expected '$', got ':'", '*1\r\n:1\r\n'],
    ['unbalanced quotes in request', 'ECHO "a"b\n'],
    ['too big inline request', long],
    ['too big mbulk count string', `*${long}`],
    ['too big bulk count string', `*1\r\n$${long}`],
  ])('says "%s" after the commands that came before', (reason, input) => {
    expect(parse([`PING\n${input}`])).toEqual([['PING'], { error: `ERR Protocol error: ${reason}` }]);
  });
});

test.each([
  [OK, '+OK\r\n', '+OK\r\n'],
  [{ error: 'ERR a\r\nb' }, '-ERR a  b\r\n', '-ERR a  b\r\n'],
  [null, '$-1\r\n', '_\r\n'],
  [NIL_ARRAY, '*-1\r\n', '_\r\n'],
  [[2n ** 62n, [null]], '*2\r\n:4611686018427387904\r\n*1\r\n$-1\r\n', '*2\r\n:4611686018427387904\r\n*1\r\n_\r\n'],
  [{ map: [1, { double: '1.5' }] }, '*2\r\n:1\r\n$3\r\n1.5\r\n', '%1\r\n:1\r\n,1.5\r\n'],
  [{ set: [1] }, '*1\r\n:1\r\n', '~1\r\n:1\r\n'],
  [{ pushed: [1] }, '*1\r\n:1\r\n', '>1\r\n:1\r\n'],
  [{ pairs: [1, 2, 3, 4] }, '*4\r\n:1\r\n:2\r\n:3\r\n:4\r\n', '*2\r\n*2\r\n:1\r\n:2\r\n*2\r\n:3\r\n:4\r\n'],
  [{ verbatim: 'hi' }, '$2\r\nhi\r\n', '=6\r\ntxt:hi\r\n'],
  [{ boolean: true }, ':1\r\n', '#t\r\n'],
  [{ bigNumber: '12' }, '$2\r\n12\r\n', '(12\r\n'],
])('the encoder writes %o in both protocols', (reply, resp2, resp3) => {
  expect([encodeReply(reply, 2), encodeReply(reply, 3)]).toEqual([resp2, resp3]);
});
