import { expect, test } from 'vitest';
import { captionShortBar } from '../src/timeline/bar-captions.ts';

test.each([
  [[120, 130], { place: 'before', x: 114, text: 'a write was lost' }],
  [[20, 30], { place: 'after', x: 36, text: 'a write was lost' }],
  [[20, 90], { place: 'after', x: 96, text: 'a write wa…' }],
  [[76, 140], { place: 'before', x: 70, text: 'a write w…' }],
  [[40, 118], { place: 'inside', x: 48, text: 'a write w…' }],
])("the words of a bar at %j stay inside the lane's edges", (bar, caption) => {
  expect(captionShortBar({ text: 'a write was lost' }, bar, [0, 166])).toEqual(caption);
});

test('shorter words are used only where the whole ones have no room', () => {
  const textIn = (end) => captionShortBar({ text: 'a write was lost', short: 'lost' }, [20, 30], [0, end]).text;
  expect([textIn(200), textIn(100)]).toEqual(['a write was lost', 'lost']);
});
