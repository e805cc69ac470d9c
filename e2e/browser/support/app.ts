import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** The page, in the words that a learner would use for it. */
export class App {
  readonly lesson: Locator;
  readonly inspector: Locator;
  readonly messages: Locator;
  readonly clock: Locator;
  readonly onward: Locator;
  readonly runHash: Locator;
  readonly seed: Locator;

  constructor(readonly page: Page) {
    this.lesson = page.locator('.lesson');
    this.inspector = page.locator('.inspector');
    this.messages = page.getByTestId('message');
    this.clock = page.getByTestId('clock');
    this.onward = page.locator('.lesson-actions button.primary');
    this.runHash = page.getByTestId('run-hash');
    this.seed = page.locator('.header').getByRole('spinbutton');
  }

  async open(route = '') {
    await this.page.goto(route && `#/${route}`);
    await expect(this.page.locator('.workspace, [role=alert]').first()).toBeVisible();
  }

  /** Call it before `open`. Playing takes as long at 15 frames a second, and a fraction of the processor's time. */
  async drawFewerFrames() {
    await this.page.addInitScript(() => {
      window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 1000 / 15);
      window.cancelAnimationFrame = (frame) => window.clearTimeout(frame);
    });
  }

  host(name: string) {
    return this.page.getByTestId(`host-${name}`);
  }

  lane(name: string) {
    return this.page.getByTestId(`lane-${name}`);
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async useSeed(seed: number) {
    await this.seed.fill(`${seed}`);
    await this.seed.press('Enter');
  }

  /** Presses a control, and reads the file that it saves. */
  async save(control: Locator) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), control.click()]);
    return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
  }

  async nowMs() {
    return Number.parseFloat(await this.clock.innerText()) * 1000;
  }

  /** Waits until the lesson is paused at that step. */
  async reach(step: number) {
    await expect(this.lesson.locator('.progress .done')).toHaveCount(step);
    await expect(this.page.getByTestId('pace-note')).toBeEmpty();
    await expect(this.page.locator('.stage [aria-busy=true]')).toHaveCount(0);
  }

  /** Goes on to the next step, and waits until it is reached. */
  async next() {
    const step = await this.lesson.locator('.progress .done').count();
    await this.button('Next').click();
    await this.reach(step + 1);
  }

  async predict(option: string) {
    await this.page.getByRole('radio', { name: option, exact: true }).check();
    await this.button('Run and see').click();
  }

  /** Each labelled message as `from>to label`. */
  conversation() {
    return this.messages.evaluateAll((labels) => labels.map((label) => `${label.dataset.route} ${label.textContent}`));
  }

  /** Visits every step, choosing each prediction's first option. It needs reduced motion, which skips the playing. */
  async forEachStep(visit: (step: number) => Promise<void>) {
    const steps = await this.lesson.locator('.progress span').count();
    for (let step = 1; step <= steps; step++) {
      await this.reach(step);
      await visit(step);
      const options = this.lesson.getByRole('radio');
      if (await options.count()) await options.first().check();
      if (step < steps) await this.onward.click();
    }
  }
}

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: '',
  buffer: Buffer.from(content),
});

/** Every test also fails on a console error, which a missing message is, and on a request outside the app. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context, baseURL }, use) => {
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    context.on('request', (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});
