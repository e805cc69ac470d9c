import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { WorkStorage } from '../src/share/work-storage.ts';

const KEY = 'slotscope.work';

function areaOf(capacity = Number.POSITIVE_INFINITY) {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (value.length > capacity) throw new Error('full');
      items.set(key, value);
    },
  };
}

let localStorage = areaOf();
let troubles = [];
beforeEach(() => {
  localStorage = areaOf();
  troubles = [];
});
afterAll(() => vi.unstubAllGlobals());

/** A page load. A reload has the same `sessionStorage`. */
function openTab(sessionStorage = areaOf()) {
  const storage = new WorkStorage((trouble) => troubles.push(trouble));
  const focus = () => vi.stubGlobal('window', { localStorage, sessionStorage }) && storage;
  return {
    work: focus().load(),
    save: (text, more) => focus().save(workOf(text, more)),
    reload: () => openTab(sessionStorage),
  };
}

function workOf(text, more) {
  const place = { hash: '', atMs: 0, selection: null, view: 'stage', tool: 'act' };
  return { text, ...place, earlier: [], undone: [], branches: [], draft: null, ...more };
}

test("each tab gets its own work back, and a new tab can undo to either one's", () => {
  const [left, right] = [openTab(), openTab()];
  left.save('left');
  right.save('right');
  right.save('right again', { earlier: ['right'] });
  expect(left.reload().work.text).toBe('left');
  right.reload().save('right again', { earlier: ['right'] });
  expect(openTab().work).toMatchObject({ text: 'right again', earlier: ['right', 'left'] });
  expect(troubles).toEqual([]);
});

test('only recent history is kept, and none where it would not fit', () => {
  const earlier = Array.from({ length: 50 }, (_, n) => `seed: ${n}`);
  openTab().save('now', { earlier });
  expect(openTab().work.earlier).toEqual(earlier.slice(-20));
  localStorage = areaOf(200);
  openTab().save('now', { earlier });
  expect(openTab().work).toMatchObject({ text: 'now', earlier: [] });
  expect(troubles).toEqual([]);
});

test.each([
  ['full', areaOf(0)],
  ['denied', undefined],
])('a %s storage is reported', (_, area) => {
  localStorage = area;
  openTab().save('mine');
  expect(troubles).toEqual(['refused']);
});

test('a damaged record is reported and kept beside the new one', () => {
  localStorage.setItem(KEY, '{"version":1,"te');
  openTab().save('mine');
  expect(troubles).toEqual(['damaged']);
  expect(localStorage.getItem(`${KEY}.damaged`)).toBe('{"version":1,"te');
  expect(openTab().work.text).toBe('mine');
});

test('a newer record is left alone, even one written since the tab opened', () => {
  const tab = openTab();
  localStorage.setItem(KEY, '{"version":2}');
  tab.save('mine');
  expect(troubles).toEqual(['newer']);
  expect(tab.reload().work.text).toBe('mine');
  expect(localStorage.getItem(KEY)).toBe('{"version":2}');
});

test("so is a newer record of the tab's own", () => {
  const sessionStorage = areaOf();
  sessionStorage.setItem(KEY, '{"version":2}');
  openTab(sessionStorage).save('mine');
  expect(troubles).toEqual(['newer']);
  expect(sessionStorage.getItem(KEY)).toBe('{"version":2}');
});
