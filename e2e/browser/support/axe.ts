import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Axe finds nothing serious in those parts of the page, or else in all of it. */
export async function expectAccessible(page: Page, ...parts: string[]) {
  // Loading axe costs as much as a scan, so it stays in the page for the next.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const serious = await page.evaluate(async (include) => {
    const { violations } = await window.axe.run(include.length > 0 ? { include } : document, {
      resultTypes: ['violations'],
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, parts);
  expect(serious).toEqual([]);
}
