import { expect, test } from 'vitest';
import { splitBy } from '../src/gestures/split.ts';

const ROW = new Map([0, 1, 2, 3, 4].map((index) => [`N${index}`, { x: index * 100, y: 100, width: 80, height: 40 }]));
const stroke = (...points) => points.map(([x, y]) => ({ x, y }));

test.each([
  ['a line down', stroke([190, 0], [190, 80]), ['N0', 'N1']],
  ['a line up', stroke([290, 300], [290, 0]), ['N3', 'N4']],
  ['a loop left open', stroke([195, 80], [290, 80], [290, 160], [190, 160], [190, 100]), ['N2']],
  ['a line past everyone', stroke([0, 10], [400, 10]), []],
  ['a slip of the hand', stroke([190, 0], [190, 20]), []],
])('%s cuts off the hosts on its smaller side, if any', (_, points, hosts) => {
  expect(splitBy(points, ROW)).toEqual(hosts);
});
