import { expect, type Page } from '@playwright/test';
import { type App, test as withApp } from './app.ts';

/** The sandbox, in the words that a learner would use for it. */
export class Sandbox {
  readonly page: Page;

  constructor(readonly app: App) {
    this.page = app.page;
  }

  async open() {
    await this.app.open('sandbox');
    await this.settle();
  }

  /** Opens a scenario as a reader would who dropped its file on the page. */
  async openScenario(text: string) {
    await this.open();
    await this.page
      .getByTestId('import')
      .setInputFiles({ name: 'scenario.yaml', mimeType: '', buffer: Buffer.from(text) });
    await expect(this.page.locator('.undo-buttons button').first()).toBeEnabled();
    await this.settle();
  }

  /** Waits until no run is being made. */
  async settle() {
    await expect(this.page.locator('.workspace')).toBeVisible();
    await expect(this.page.getByTestId('running')).toHaveCount(0);
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name, exact: true }).click();
  }

  /** Types a moment into the clock. */
  async goTo(seconds: number) {
    const field = this.page.locator('.clock').getByRole('textbox');
    await this.app.clock.click();
    await field.fill(`${seconds}`);
    await field.press('Enter');
    await expect(this.app.clock).toContainText(seconds.toFixed(3));
  }

  hash() {
    return this.page.getByTestId('run-hash').textContent();
  }
}

export const test = withApp.extend<{ sandbox: Sandbox }>({
  sandbox: ({ app }, use) => use(new Sandbox(app)),
});
