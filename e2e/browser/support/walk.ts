import type { Page } from '@playwright/test';
import { findDefects } from './defects.ts';

/**
 * Goes to a route of the open app, unless it is there, and steps through the lesson to `lastStep` or its end, taking each prediction's first
 * option. Resolves to the defects on the way. It runs in the page, since a round trip for each click would take most of
 * the time, and needs reduced motion.
 */
export function walk(page: Page, route: string, lastStep = Number.POSITIVE_INFINITY): Promise<string[]> {
  return page.evaluate(`(${walkInPage})(${findDefects}, ${JSON.stringify(route)}, ${lastStep})`);
}

async function walkInPage(findDefects, route, lastStep) {
  const find = (selector) => document.querySelector(selector);
  const count = (selector) => document.querySelectorAll(selector).length;
  const until = async (condition) => {
    const deadline = performance.now() + 60_000;
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() > deadline) throw new Error(`${route}: never ${condition}`);
    } while (!condition());
  };
  const isDrawn = () => find('.sheet, .close-up') && !find('.stage [aria-busy=true]');

  const previous = find('.workspace');
  const isElsewhere = location.hash !== `#/${route}`;
  location.hash = `#/${route}`;
  await until(() => !(isElsewhere && previous?.isConnected) && find('.lesson .progress, .notice [role=alert]'));
  if (!find('.lesson .progress')) return [`${route}: ${find('[role=alert]').textContent}`];

  const defects = [];
  const steps = count('.lesson .progress span');
  for (let step = count('.lesson .progress .done'); ; step++) {
    await until(() => count('.lesson .progress .done') === step && isDrawn());
    // What measures its own box is drawn a frame later.
    await until(() => document.fonts.status === 'loaded');
    await until(isDrawn);
    defects.push(...findDefects().map((defect) => `${route}, step ${step}: ${defect}`));
    if (step === lastStep) return defects;
    if (step === steps) return find('.short-answer') ? defects : [...defects, `${route} has no ending`];
    find('.prediction input')?.click();
    await until(() => find('.lesson-actions button.primary:enabled'));
    find('.lesson-actions button.primary').click();
  }
}
