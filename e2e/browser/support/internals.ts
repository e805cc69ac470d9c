import { expect, type Locator, type Page } from '@playwright/test';
import { test as withApp } from './app.ts';
import { findClippedControls, findDefects } from './defects.ts';

export const FIGURES = ['dictionary', 'skip-list', 'encodings', 'sds', 'timing-wheel', 'event-loop'];

/** A figure's page. Each action waits until its result is drawn. */
export class Bench {
  readonly drawing: Locator;
  readonly caption: Locator;
  readonly entries: Locator;
  readonly commandLine: Locator;
  readonly tour: Locator;
  /** Such as `3/7`. */
  readonly place: Locator;

  constructor(readonly page: Page) {
    this.drawing = page.locator('.bench-drawing');
    this.caption = page.locator('.bench-caption');
    this.entries = page.locator('.bench-history li:not([hidden]) > button');
    this.commandLine = page.locator('.bench-controls textarea');
    this.tour = page.locator('.bench-tour');
    this.place = page.locator('.bench-place');
  }

  async settle() {
    await expect(this.page.locator('.bench')).toHaveAttribute('aria-busy', 'false');
  }

  async open(name: string) {
    await this.page.goto(`#/internals/${name}`);
    await expect(this.page.locator(`[aria-current=page][href$="/${name}"]`)).toBeVisible();
    await this.settle();
  }

  /** The commands make one entry of the history. */
  async type(...commands: string[]) {
    await this.commandLine.fill(commands.join('\n'));
    await this.commandLine.press('Enter');
    await this.settle();
  }

  /** One of the figure's buttons, by its id. */
  async press(id: string) {
    await this.click(this.page.locator(`[data-button="${id}"]`));
  }

  async click(control: Locator) {
    await control.click();
    await this.settle();
  }

  async step(direction: 'back' | 'forward') {
    await this.click(this.page.locator('.bench-stepper .square').nth(direction === 'back' ? 0 : 1));
  }

  /** Visits each frame of the entry on show, from the first. */
  async forEachFrame(visit: (frame: number) => Promise<void>) {
    const count = Number((await this.place.innerText()).split('/')[1]);
    await this.drawing.press('Home');
    for (let frame = 0; frame < count; frame++) {
      if (frame > 0) await this.drawing.press('ArrowRight');
      await visit(frame);
    }
  }

  /** Takes the tour to its end, choosing each prediction's first option. A prediction is visited asked and answered. */
  async forEachStop(visit: () => Promise<void>) {
    const onward = this.tour.locator('.primary');
    for (await this.click(onward); await this.tour.locator('.progress').count(); await this.click(onward)) {
      await expect(this.page.getByRole('alert')).toHaveCount(0);
      await visit();
      const options = this.tour.getByRole('radio');
      if (await options.count()) await options.first().check();
    }
  }

  async defects() {
    return [
      ...(await this.page.evaluate(findDefects, '.bench-drawing')),
      ...(await this.page.evaluate(findClippedControls)),
    ];
  }
}

/** With reduced motion, so that an action shows its last frame at once. */
export const test = withApp.extend<{ bench: Bench }>({
  bench: async ({ app: { page } }, use) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await use(new Bench(page));
  },
});
