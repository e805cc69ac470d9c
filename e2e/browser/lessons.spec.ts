import { expect } from '@playwright/test';
import { test } from './support/app.ts';

test('a first visit shows a key finding its node, with no click', async ({ app, page }) => {
  await app.open();
  await expect(app.host('A').getByTestId('stored-key')).toHaveText('user:1000');
  await expect(page.getByTestId('key-route')).toContainText('1649');
});

test.describe('with motion reduced', () => {
  test.use({ reducedMotion: 'reduce' });

  test('lesson 1 refutes slot 568, and works CRC16 bit by bit', async ({ app, page }) => {
    await app.open('lesson/1');
    await app.predict('568, as the blog posts say');
    await expect(page.locator('.verdict')).toContainText(/Not what you predicted.*5712/);
    const figure = page.getByRole('region', { name: 'CRC16, bit by bit' });
    await figure.getByRole('slider').press('ArrowRight');
    await expect(figure).toContainText(/result0001000000100001.*They differ.*bit 2 of 72/);
    await figure.getByRole('slider').press('End');
    await expect(figure).toContainText(/0x5650.*22096 gives slot 5712/);
  });

  test('a typed key stays text, and goes to its slot', async ({ app, page }) => {
    await app.open('lesson/1/any-key');
    for (const [key, slot, node] of [
      ['order{100}:info', 339, 'A'],
      ['用户:1001', 12170, 'C'],
      ['<b>`*{a}*`</b> $t(loading) {{slot}}', 15495, 'C'],
    ]) {
      await page.getByLabel('Type any key').fill(key);
      await app.button('Route it').click();
      await expect(app.lesson).toContainText(`${key} hashes to slot ${slot}, which belongs to ${node}.`);
      await expect(app.host(node).getByTestId('stored-key')).toBeVisible();
    }
  });

  test('lesson 3 shows a stale map, a MOVED, and no forwarding', async ({ app }) => {
    await app.open('lesson/3');
    await expect(app.inspector).toContainText(/map: 5712 → B.*Connections per node/);
    await app.button('Next').click();
    await expect(app.host('app1').locator('.stale-run')).toHaveCount(1);
    await app.predict('Fetch it from C and answer');
    await expect(app.host('app1').locator('.stale-run')).toHaveCount(0);
    await app.button('Next').click();
    expect(await app.conversation()).toEqual([
      'app1>B 1 GET user:1001',
      'B>app1 2 MOVED 5712 → C',
      'app1>C 3 GET user:1001',
      'C>app1 4 "Grace"',
    ]);
    await app.predict('Straight to C');
    expect(await app.conversation()).toEqual(['app1>C 1 GET user:1001', 'C>app1 2 "Grace"']);
  });

  test('selecting a node draws the slots as it believes them to be', async ({ app, page }) => {
    const stale = page.getByTestId('slot-bar').locator('.stale-run');
    await app.open('lesson/3');
    await app.button('Next').click();
    await expect(page.getByTestId('slot-bar')).toContainText('as B believes');
    await expect(stale).toHaveCount(0);
    // The masters were told directly; a replica has to wait for gossip.
    await app.host('A1').click();
    await expect(stale).toHaveCount(1);
  });

  test('a forgotten unlock is renewed for ever', async ({ app, page }) => {
    await app.open('lesson/21/forgotten-unlock');
    await app.predict('At once: the watchdog frees it');
    await expect(page.locator('.verdict')).toContainText('never deletes a key');
    await expect(app.lane('ttl').getByTestId('renewal')).toHaveCount(5);
    await expect(app.host('app2')).toContainText('waits');
  });

  test("a crashed holder's lock runs out", async ({ app }) => {
    await app.open('lesson/21/crash');
    await expect(app.host('app1')).toContainText('crashed');
    await app.predict('When the TTL runs out');
    await expect(app.lesson).toContainText('App 2 got in 26 s after the crash');
  });

  test('a lease that is too short shows two holders', async ({ app, page }) => {
    await app.open('lesson/21/fixed-lease');
    await expect(page.getByTestId('mutual-exclusion')).toContainText('one holder at a time');
    await app.predict('App 2 gets in beside App 1');
    await expect(page.getByTestId('mutual-exclusion')).toContainText('two holders at once');
    await expect(app.host('app1')).toContainText('works on without the lock');
    await expect(app.lane('app2').locator('.violation text')).toHaveText('two holders');
  });

  test('one failed renewal loses the lock in Java 3.16, and does not today', async ({ app, page }) => {
    await app.open('lesson/21/java-3-16');
    await expect(page.getByTestId('cut')).toBeVisible();
    await app.predict('No, renewal has stopped');
    await expect(app.host('app1')).toContainText('renewal stopped');
    await app.button('Next').click();
    await expect(page.getByTestId('mutual-exclusion')).toContainText('two holders at once');

    await page.getByRole('link', { name: 'One failed renewal, today' }).click();
    await expect(app.host('app1')).toContainText('renewal failing');
    await page.keyboard.press('End');
    await expect(page.getByTestId('mutual-exclusion')).toContainText('one holder at a time');
  });

  test('a bad address is explained, and leads to the first lesson', async ({ app, page }) => {
    for (const [route, message] of [
      ['lesson/99', 'There is no lesson at “lesson/99”.'],
      ['lesson/4/nope', 'This lesson has no twist named “nope”.'],
      ['lesson/4?seed=abc', 'A seed is a whole number of at most nine digits, not “abc”.'],
      [`lesson/1/any-key?key=${'x'.repeat(201)}`, 'A key here has at most 200 characters.'],
    ]) {
      await app.open(route);
      await expect(page.getByRole('alert')).toHaveText(message);
      await page.getByRole('link', { name: 'Go to the first lesson' }).click();
      await expect(app.lesson).toContainText('A key finds its node');
    }
  });
});
