import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsCovering, distanceMeters } from '../../src/store/geo/area.ts';
import { positionOf, scoresOf, toGeohash } from '../../src/store/geo/geohash.ts';
import { asin, cos, sin } from '../../src/store/geo/trigonometry.ts';

const SEEDED = { seed: 1, numRuns: 1000 };
const between = (min: number, max: number) => fc.noBias(fc.nat(1e9)).map((step) => min + ((max - min) * step) / 1e9);
const position = fc.record({ longitude: between(-179, 179), latitude: between(-80, 80) });

test.each([
  ['sin', sin, Math.sin, between(-Math.PI, Math.PI)],
  ['cos', cos, Math.cos, between(-Math.PI, Math.PI)],
  ['asin', asin, Math.asin, fc.oneof(between(0, 1), between(1 - 1e-12, 1), between(0, 1e-9))],
])('%s is within a last digit of the engine’s', (_, own, engine, argument) => {
  const isNear = (value: number) => Math.abs(own(value) - engine(value)) <= Math.abs(engine(value)) * Number.EPSILON;
  fc.assert(fc.property(argument, isNear), SEEDED);
});

test('a position comes back from its score within half a metre', () => {
  const property = fc.property(position, (at) => distanceMeters(at, positionOf(Number(toGeohash(at)))) < 0.5);
  fc.assert(property, SEEDED);
});

test('the cells of a search hold what is in range, and little of the map', () => {
  const property = fc.property(position, between(-1, 1), between(-1, 1), (center, east, north) => {
    const place = { longitude: center.longitude + east, latitude: center.latitude + north };
    const ranges = cellsCovering(center, { radius: distanceMeters(center, place), metersPerUnit: 1 }).map(scoresOf);
    const score = Number(toGeohash(place));
    expect(ranges.filter(({ first, end }) => first <= score && score < end)).toHaveLength(1);
    expect(ranges.reduce((sum, { first, end }) => sum + end - first, 0) / 2 ** 52).toBeLessThan(0.01);
  });
  fc.assert(property, SEEDED);
});
