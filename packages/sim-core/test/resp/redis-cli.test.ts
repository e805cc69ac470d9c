import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAnswer, formatCommand, splitCommand } from '../../src/resp/redis-cli.ts';

test.each([
  ['  SET  k\tv ', ['SET', 'k', 'v']],
  ['SET k ""', ['SET', 'k', '']],
  [String.raw`SET "a b" "\x00\xff\n\""`, ['SET', 'a b', '\0\xff\n"']],
  [String.raw`ECHO 'it\'s \n'`, ['ECHO', String.raw`it's \n`]],
  ['ECHO à', ['ECHO', '\xc3\xa0']],
  ['ECHO "a"b', undefined],
  ['ECHO "a', undefined],
])('%s is split as redis-cli splits it', (line, argv) => {
  expect(splitCommand(line)).toEqual(argv);
});

test('arguments are quoted where they need it', () => {
  expect(formatCommand(['SET', 'a b', '', 'c"'])).toBe(String.raw`SET "a b" "" "c\""`);
});

test('a printed command, typed back, is the same command', () => {
  const bytes = fc.uint8Array({ maxLength: 4 }).map((codes) => String.fromCharCode(...codes));
  const typedBack = fc.property(fc.array(bytes, { minLength: 1, maxLength: 3 }), (argv) => {
    expect(splitCommand(formatCommand(argv))).toEqual(argv);
  });
  fc.assert(typedBack, { seed: 1, numRuns: 1000 });
});

test('reports keep their lines, and other text is quoted', () => {
  expect(formatAnswer(['cluster', 'info'], 'a:1\r\nb:2\r\n')).toEqual(['a:1', 'b:2']);
  expect(formatAnswer(['GET', 'info'], 'a\r\n')).toEqual([String.raw`"a\r\n"`]);
});

test('nested replies are numbered and indented', () => {
  expect(formatAnswer(['EXEC'], [{ status: 'OK' }, ['a', 7, null], [], { error: 'ERR no' }])).toEqual([
    '1) OK',
    '2) 1) "a"',
    '   2) (integer) 7',
    '   3) (nil)',
    '3) (empty array)',
    '4) (error) ERR no',
  ]);
});
