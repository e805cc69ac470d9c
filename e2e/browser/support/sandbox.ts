import { expect, type Locator, type Page } from '@playwright/test';
import { type App, fileOf, test as withApp } from './app.ts';

/** The sandbox, in the words that a learner would use for it. */
export class Sandbox {
  readonly page: Page;
  readonly controls: Locator;

  constructor(readonly app: App) {
    this.page = app.page;
    this.controls = app.page.locator('.controls');
  }

  async open() {
    await this.app.open('sandbox');
    await this.settle();
  }

  /** Opens a scenario as a reader would who dropped its file on the page. */
  async openScenario(text: string) {
    await this.open();
    await this.importFile(text);
    await expect(this.page.locator('.undo-buttons button').first()).toBeEnabled();
    await this.settle();
  }

  importFile(content: string | Buffer, name = 'scenario.yaml') {
    return this.page.getByTestId('import').setInputFiles(fileOf(name, content));
  }

  /** Waits until no run is being made. */
  async settle() {
    await expect(this.page.locator('.workspace')).toBeVisible();
    await expect(this.page.getByTestId('running')).toHaveCount(0);
  }

  /** Does something that makes a new run, and waits for it. */
  async change(action: () => Promise<unknown>) {
    const before = await this.hash();
    await action();
    await expect(this.app.runHash).not.toHaveText(before);
  }

  field(label: string) {
    return this.controls.getByLabel(label, { exact: true });
  }

  button(name: string) {
    return this.controls.getByRole('button', { name, exact: true });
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
    return this.app.runHash.textContent();
  }
}

export const test = withApp.extend<{ sandbox: Sandbox }>({
  sandbox: ({ app }, use) => use(new Sandbox(app)),
});
