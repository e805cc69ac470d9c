import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { findClippedControls } from './support/defects.ts';
import { type Sandbox, test as withSandbox } from './support/sandbox.ts';

const WORDS = {
  en: { begin: 'Make a move', moment: 'Moment', target: 'Target', crash: 'Crash', solved: 'That is par' },
  zh: { begin: '开始出招', moment: '发生时刻', target: '目标', crash: '宕机', solved: '追平最佳' },
};

class Challenge {
  constructor(
    readonly sandbox: Sandbox,
    readonly words: (typeof WORDS)['en'],
  ) {}

  get verdict() {
    return this.sandbox.page.getByTestId('verdict');
  }

  get moves() {
    return this.sandbox.page.getByTestId('step');
  }

  field(name: string) {
    return this.sandbox.page.locator('.challenge').getByLabel(name, { exact: true });
  }

  async begin(number: number) {
    await this.sandbox.app.open(`challenge/${number}`);
    await this.sandbox.app.button(this.words.begin).click();
  }

  async type(name: string, value: number) {
    await this.field(name).fill(`${value}`);
    await this.field(name).press('Enter');
  }

  async move(seconds: number, target: string, button = this.words.crash) {
    const count = await this.moves.count();
    await this.type(this.words.moment, seconds);
    await this.field(this.words.target).selectOption(target);
    await this.sandbox.app.button(button).click();
    await expect(this.moves).toHaveCount(count + 1);
  }

  async expectPar() {
    await expect(this.verdict).toContainText(this.words.solved);
    expect(await this.sandbox.page.evaluate(findClippedControls)).toEqual([]);
  }
}

const test = withSandbox.extend<{ challenge: Challenge }>({
  challenge: ({ sandbox, locale }, use) => use(new Challenge(sandbox, WORDS[locale])),
});

test('1 is solved across a reload, is marked solved, and leaves the sandbox alone', async ({
  app,
  page,
  sandbox,
  challenge,
}) => {
  await sandbox.open();
  await app.button('Freeze').click();
  await expect(app.button('Undo')).toBeEnabled();
  const ownRun = await sandbox.hash();

  await page.evaluate(() => location.assign('#/challenge/1'));
  await app.button('Make a move').click();
  await expect(page.getByRole('tab', { name: /YAML|Console|Setup/ })).toHaveCount(0);
  await challenge.move(4, 'B', 'Cut');
  await page.reload();
  await expect(challenge.verdict).toContainText('Not yet');
  await expect(app.clock).toContainText('4.000');

  await sandbox.goTo(6);
  await app.host('B').click({ button: 'right' });
  await expect(page.getByRole('menuitem')).toHaveText([/^Crash/, /^Restart/, /^Cut/, /^Slow/, /^Heal/]);
  await page.getByRole('menuitem', { name: 'Crash' }).click();
  await challenge.expectPar();
  await expect(page.getByText('A master answers first')).toBeVisible();
  await expectAccessible(page, '.challenge');

  await page.getByRole('link', { name: 'Challenge 1' }).click();
  await expect(page.getByRole('link', { name: /Two holders in one lock/ })).toContainText('Solved in 2 moves');
  await page.evaluate(() => location.assign('#/sandbox'));
  await expect(app.runHash).toHaveText(ownRun);
});

test('3 is solved with a partition, and goes on in the sandbox', async ({ app, page, sandbox, challenge }) => {
  await challenge.begin(3);
  await expect(app.button('Crash')).toHaveCount(0);
  await challenge.field('Faults last').selectOption('20000');
  await page.locator('summary', { hasText: 'Partition' }).click();
  await page.getByRole('checkbox', { name: 'App 1' }).check();
  await challenge.move(5, 'M', 'Cut these off from the rest');
  await challenge.expectPar();

  await app.button('Why it works').click();
  await page.getByRole('button', { name: /in the sandbox/ }).click();
  await app.button('Crash').click();
  await sandbox.tab('Steps');
  await expect(challenge.moves).toHaveCount(3);
});

test('5 keeps to its budget, gives hints and its solution, and starts again', async ({
  app,
  page,
  sandbox,
  challenge,
}) => {
  await challenge.begin(5);
  await challenge.move(2, 'M', 'Cut');
  await challenge.move(10, 'M', 'Cut');
  await app.button('Slow').click();
  await expect(page.getByRole('alert')).toContainText('you have 2 moves, and all are used');
  await app.button('Dismiss').click();

  await sandbox.tab('Hints');
  await app.button('Show hint 1 of 3').click();
  await expect(page.locator('.challenge-hints li')).toHaveCount(1);
  await page.getByText('Show the solution').click();
  await app.button('Put it on the stage').click();
  await expect(challenge.verdict).toContainText('the stored solution');
  await page.reload();
  await expect(challenge.verdict).toContainText('the stored solution');
  expect(await page.evaluate(() => localStorage.getItem('slotscope.progress'))).toBeNull();

  await sandbox.tab('Moves');
  await app.button('Start again').click();
  await expect(challenge.moves).toHaveCount(0);
  await sandbox.goTo(23.5);
  await app.host('M').dragTo(app.host('R1'));
  await challenge.expectPar();
});

test('a saved attempt that breaks the rules is dropped, and a wrong number leads to the list', async ({
  app,
  page,
  challenge,
}) => {
  await app.open('challenge/7');
  await expect(page.getByRole('alert')).toContainText('no challenge “7”');
  const attempt = JSON.stringify({ version: 1, text: 'duration: 1s', atMs: 0, hints: 0 });
  await page.evaluate((record) => localStorage.setItem('slotscope.challenge.5', record), attempt);
  await page.getByRole('link', { name: /Force a full resync/ }).click();
  await expect(challenge.verdict).toContainText('No moves yet');
  await expect(page.getByRole('alert')).toContainText('starts afresh');
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh' });

  test('2 is solved', async ({ challenge }) => {
    await challenge.begin(2);
    await challenge.move(4, 'B2', '切断');
    await challenge.move(7, 'B');
    await challenge.move(7, 'B1');
    await challenge.expectPar();
  });

  test('4 is solved on a phone', async ({ page, challenge }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await challenge.begin(4);
    await challenge.move(5, 'A');
    await challenge.move(5, 'C');
    await challenge.expectPar();
  });

  test('6 is solved, but not by refusing all work', async ({ app, page, challenge }) => {
    await challenge.begin(6);
    await challenge.type('min-replicas-to-write', 3);
    await expect(challenge.verdict).toContainText('违反了规则：M 挂掉后');
    await app.button('改回初始值').click();
    await challenge.field('appendonly').check();
    await challenge.type('down-after-milliseconds', 9000);
    await challenge.type('lockWatchdogTimeout', 30_000);
    await challenge.expectPar();
    await expectAccessible(page, '.challenge');
  });
});
