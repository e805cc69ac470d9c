import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hrefOfKey, parseKeyAddress } from '../src/internals/from-run/address.ts';

test('an address gives back any key, source and moment', () => {
  const address = fc.record({
    source: fc.constantFrom({ work: '0123abcd' }, { from: 'lessons/30-data-types', twist: 'console', seed: 0 }),
    node: fc.constantFrom('M', 'B1'),
    name: fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', 'a?b=c&d#e', '[db3] 100% +', '\\xff')),
    atMs: fc.double({ min: 0, max: 1e9, noNaN: true }),
  });
  const comesBack = fc.property(address, (given) => {
    expect(parseKeyAddress(new URL(hrefOfKey(given), 'https://example.com').hash.split('?')[1])).toEqual(given);
  });
  fc.assert(comesBack, { seed: 1 });
});

test.each([
  '',
  '?work=a&node=M&key=k',
  '?work=a&node=M&at=1',
  '?node=M&key=k&at=1',
  '?work=a&node=M&key=k&at=-1',
  '?from=a&seed=x&node=M&key=k&at=1',
])('the address "%s" is refused', (query) => expect(parseKeyAddress(query)).toBeUndefined());
