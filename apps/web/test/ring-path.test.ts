import { expect, test } from 'vitest';
import { ringPath } from '../src/stage/geometry.ts';

const rounded = (path) => path.replace(/-?\d[\d.]*(e-\d+)?/g, (number) => `${Math.round(number)}`);

test('half a ring goes clockwise from the top, and comes back along the inside', () => {
  expect(rounded(ringPath(5, 10, 0, 0.5))).toBe(
    'M0 -10A10 10 0 0 1 10 0A10 10 0 0 1 0 10L0 5A5 5 0 0 0 5 0A5 5 0 0 0 0 -5z',
  );
});

test('a whole ring has no arc that ends where it begins, which SVG would leave out', () => {
  expect(rounded(ringPath(5, 10, -0.75, 0.25))).toBe(
    'M10 0A10 10 0 0 1 -10 0A10 10 0 0 1 10 0L5 0A5 5 0 0 0 -5 0A5 5 0 0 0 5 0z',
  );
});
