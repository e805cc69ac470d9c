import { expect } from '@playwright/test';
import { type Bench, test } from './support/internals.ts';

const choose = (bench: Bench, setting: string, option: string) =>
  bench.click(
    bench.drawing.getByRole('group', { name: setting, exact: true }).getByRole('button', { name: option, exact: true }),
  );

test('a request crosses the four buffers in one turn, and a slow command holds up the others', async ({ bench }) => {
  await bench.open('event-loop');
  await expect(bench.drawing).toContainText('Cost model');
  await bench.click(bench.drawing.getByRole('button', { name: 'Send a GET from B' }));
  const seen = new Set<string>();
  await bench.forEachFrame(async () => {
    const places = await bench.drawing.evaluate((drawing) => {
      const phase = drawing.querySelector('[data-phase][aria-current]')?.getAttribute('data-phase');
      const held = [...drawing.querySelectorAll('[data-client=B] [data-buffer]:not(:empty)')];
      return held.map((buffer) => `${phase}: ${buffer.getAttribute('data-buffer')}`);
    });
    for (const place of places) seen.add(place);
  });
  expect([...seen]).toEqual(['wait: received', 'read: query', 'read: reply', 'before-sleep: send']);

  await bench.press('slow');
  await expect(bench.drawing.locator('[data-request="11"] text')).toHaveText(/^4\d\d\sµs$/);
});

test('idle connections slow poll, stop select and blocking I/O, and leave epoll as it was', async ({ bench }) => {
  await bench.open('event-loop');
  const row = (mode: string) => bench.drawing.locator(`[data-mode="${mode}"]`);
  const before = await row('epoll').textContent();
  await choose(bench, 'Idle connections', '10,000');
  await expect(row('select')).toContainText('below 1024');
  await expect(row('blocking')).toContainText('Answers nobody');
  await expect(row('poll').locator('[data-column=scanned]')).toHaveText(/^\d\d,\d{3}$/);
  expect(await row('epoll').textContent()).toBe(before);
});

test('I/O threads read and write but never execute, in a summary that can be zoomed', async ({ bench }) => {
  await bench.open('event-loop');
  await choose(bench, 'io-threads', '4');
  await choose(bench, 'io-threads-do-reads', 'yes');
  await bench.press('rush');
  await bench.press('rush');
  await expect(bench.drawing).toContainText('Summarised');
  await bench.click(bench.drawing.getByRole('button', { name: 'Zoom in' }));
  await expect(bench.drawing).not.toContainText('Summarised');
  const tones = (thread: number) =>
    bench.drawing
      .locator(`[data-thread="${thread}"] rect`)
      .evaluateAll((blocks) => [...new Set(blocks.map((block) => block.getAttribute('data-tone')))].sort());
  expect(await tones(3)).toEqual(['overhead', 'read', 'write']);
  expect(await tones(0)).toContain('execute');
});

test("the tour keeps epoll's row back until it has been predicted", async ({ bench }) => {
  await bench.open('event-loop');
  const rows = [];
  await bench.forEachStop(async () => {
    if (await bench.drawing.locator('[data-mode=poll]').count()) {
      rows.push(await bench.drawing.locator('[data-mode=epoll]').count());
    }
  });
  expect(rows.join('')).toMatch(/^00001+$/);
});
