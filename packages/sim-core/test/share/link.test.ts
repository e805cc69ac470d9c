import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeLink, decodeWork, encodeLink, encodeWork, LINK_LIMITS } from '../../src/share/index.ts';

const seeded = { seed: 4, numRuns: 40 };
const moments = fc.record({
  text: fc.string({ unit: 'binary', maxLength: 80 }),
  hash: fc.stringMatching(/^[0-9a-f]{16}$/),
  atMs: fc.nat().map((microseconds) => microseconds / 1000),
  selection: fc.oneof(fc.constant(null), fc.record({ host: fc.string() }), fc.record({ event: fc.nat() })),
  view: fc.constantFrom('stage', 'log'),
});
const moment = { text: 'title: 锁 <b>\n', hash: 'ab', atMs: 12.5, selection: { host: 'B' }, view: 'log' };
const link = encodeLink(moment, 's');

function causeOf(read) {
  try {
    read();
    return 'none';
  } catch (error) {
    return error.cause;
  }
}

/** The format as docs/sharing.md gives it. */
function wrap(content) {
  const body = Buffer.from(deflateSync(Buffer.from(content))).toString('base64url');
  const checksum = createHash('sha256').update(body).digest('hex').slice(0, 8);
  return `#/s/1/${body.length.toString(16).padStart(4, '0')}${body}${checksum}`;
}

test('a link gives back what went in', () => {
  fc.assert(
    fc.property(moments, (shared) => {
      expect(decodeLink(encodeLink(shared, 'embed'))).toEqual(shared);
      expect(encodeLink(shared, 's')).toMatch(/^#\/s\/1\/[\w-]+[\da-f]$/);
    }),
    seeded,
  );
});

test('every truncation of a link is refused as one', () => {
  fc.assert(
    fc.property(moments, (shared) => {
      const whole = encodeLink(shared, 's');
      const causes = [...whole].map((_, length) => causeOf(() => decodeLink(whole.slice(0, length))));
      expect(new Set(causes)).toEqual(new Set(['truncated']));
    }),
    seeded,
  );
});

test('any changed character after the length is refused as damage', () => {
  for (let at = '#/s/1/0000'.length; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
    expect(causeOf(() => decodeLink(changed))).toBe('damaged');
  }
});

test.each([
  `${link}).`,
  `${link}_`,
  `${link}/`,
  `${link}?utm_source=chat`,
  `${link}${encodeURIComponent('。看这里')}`,
  `#${encodeURIComponent(link.slice(1))}`,
  link.replace(/.{20}/g, '$&\r\n> '),
  link.replace(/.{20}/g, '$&%0A%2520'),
  link.replace(/[_-]/g, '\\$&'),
])('a link opens as chat programs pass it on (%#)', (mangled) => {
  expect(decodeLink(mangled)).toEqual(moment);
});

test.each([
  ['newer', link.replace('/1/', '/2/')],
  ['oversized', `#/s/1/${'A'.repeat(LINK_LIMITS.characters + 1)}`],
  ['oversized', wrap(' '.repeat(LINK_LIMITS.inflatedBytes + 1))],
  ['damaged', wrap('not JSON')],
  ['damaged', wrap(JSON.stringify({ ...moment, atMs: -1 }))],
  ['damaged', '#/s/one/abc'],
])('a link is refused as %s (%#)', (cause, fragment) => {
  expect(causeOf(() => decodeLink(fragment))).toBe(cause);
});

test('a link that could not be opened is not made', () => {
  const noise = Array.from({ length: 2000 }, (_, n) => createHash('sha256').update(`${n}`).digest('base64')).join();
  expect(causeOf(() => encodeLink({ ...moment, text: noise }, 's'))).toBe('oversized');
});

test('fields and selections of a later release are passed over', () => {
  const later = { ...moment, selection: { slot: 5 }, zoom: 2 };
  expect(decodeLink(wrap(JSON.stringify(later)))).toEqual({ ...moment, selection: null });
});

test('saved work gives back what went in', () => {
  const work = { ...moment, tool: 'act', earlier: ['a'], undone: ['b'], branches: [{ id: 1, text: 'c' }], draft: null };
  expect(decodeWork(encodeWork(work))).toEqual(work);
});

test.each([
  ['newer', '{"version":2}'],
  ['damaged', '{"version":1}'],
  ['damaged', 'null'],
  ['damaged', '{"version":1,"te'],
])('saved work is refused as %s: %s', (cause, record) => {
  expect(causeOf(() => decodeWork(record))).toBe(cause);
});
