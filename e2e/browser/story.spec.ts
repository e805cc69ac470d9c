import { expect } from '@playwright/test';
import { test } from './support/app.ts';

const FIRST_MAP = /^A0–5460B5461–10922C10923–16383$/;

test('a held lock moves to another master, and its waiter enters as soon as it is released', async ({ app, page }) => {
  const ring = app.host('app1').getByTestId('lock-ring');
  const slotMap = page.getByTestId('slot-map');
  await app.drawFewerFrames();
  await app.open('lesson/4');

  await test.step('lock:stock hashes to slot 5968 and goes to B', async () => {
    await expect(app.host('app1')).toContainText('holds lock:stock ×1');
    await expect(page.getByTestId('key-route')).toContainText(/lock:stock.*0x9750.*5968/);
    expect(await app.conversation()).toEqual(['app1>B 1 lock', 'B>app1 2 granted']);
    await expect(app.host('B').getByTestId('stored-key')).toHaveText('lock:stock30.0s');
  });

  await test.step('app 1 holds it while app 2 waits', async () => {
    await app.button('Next').click();
    await app.reach(2);
    await expect(app.host('app1')).toContainText('holds lock:stock');
    await expect(app.host('app2')).toContainText('waits for the unlock message');
    await expect(app.lane('app2')).toContainText('waits');
  });

  await test.step('the slot starts moving to C, and the lock goes first', async () => {
    await app.predict('A few at a time');
    await app.reach(3);
    await expect(app.host('B')).toContainText('5968 migrating');
    await expect(page.getByTestId('migration')).toHaveText('1 of 3 keys moved');
    await expect(app.host('C').getByTestId('stored-key')).toHaveText('lock:stock23.0s');
  });

  await test.step("a renewal gets ASK, and the client's map does not change", async () => {
    const detour = ['app1>B 1 renew', 'B>app1 2 ASK 5968 → C', 'app1>C 3 ASKING + renew', 'C>app1 4 renewed'];
    await app.button('Next').click();
    await app.reach(4);
    expect(await app.conversation()).toEqual(detour);
    await app.messages.nth(1).click();
    await expect(app.inspector).toContainText('-ASK 5968 127.0.0.1:7002');
    await expect(app.inspector).toContainText('lock:stock moved to C');

    await app.predict('To B again');
    await app.reach(5);
    expect(await app.conversation()).toEqual(detour);
    await expect(slotMap).toHaveText(FIRST_MAP);
  });

  await test.step('the TTL snaps back to 30 s every 10 s', async () => {
    await expect(app.lane('ttl').getByTestId('renewal')).toHaveCount(3);
    const renewedAtSeconds = [];
    await page.keyboard.press('Home');
    for (let before = ''; renewedAtSeconds.length < 3; ) {
      await app.button('Next event').click();
      const ttl = (await ring.allTextContents()).join();
      if (before === '20s' && ttl === '30s') renewedAtSeconds.push(Math.round((await app.nowMs()) / 100) / 10);
      before = ttl;
    }
    expect(renewedAtSeconds).toEqual([11, 21, 31]);
  });

  await test.step('after the move, MOVED changes the map', async () => {
    await app.button('Next').click();
    await page.getByRole('link', { name: 'Finish the move' }).click();
    await expect(app.host('app1')).toContainText('stale at 5968');
    await expect(app.inspector).toContainText(/slots5968.slots10923–16383/);
    await app.host('app1').click();
    await expect(slotMap).toHaveText(FIRST_MAP);

    await app.predict('MOVED');
    await app.reach(2);
    expect(await app.conversation()).toEqual(['app1>B 1 renew', 'B>app1 2 MOVED 5968 → C', 'app1>C 3 renew']);
    await app.host('app1').click();
    await expect(slotMap).toHaveText('A0–5460B5461–5967, 5969–10922C5968, 10923–16383');
    await expect(app.host('app1')).not.toContainText('stale');
  });

  await test.step('app 2 enters within 100 ms of the unlock', async () => {
    await app.button('Next').click();
    await app.reach(3);
    await expect(app.host('app2')).toContainText('holds lock:stock ×1');
    await expect(app.host('app1')).toContainText('idle');
    await expect(page.getByTestId('mutual-exclusion')).toHaveText('✓ one holder at a time');
    const enteredAtMs = await app.nowMs();
    await page.locator('[data-route="app1>C"]', { hasText: 'unlock' }).click();
    const unlockedAtMs = Number.parseFloat((await app.inspector.innerText()).match(/sent at\s+([\d.]+)/)[1]) * 1000;
    expect(enteredAtMs - unlockedAtMs).toBeGreaterThan(0);
    expect(enteredAtMs - unlockedAtMs).toBeLessThan(100);
  });
});
