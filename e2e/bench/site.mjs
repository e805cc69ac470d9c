import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { preview } from 'vite';

const PATIENCE_MS = 180_000;
const TRAFFIC = readFileSync(new URL('traffic.yaml', import.meta.url), 'utf8');

export const trafficFor = (duration) => TRAFFIC.replace(/^duration: .*/m, `duration: ${duration}`);

/** The built app on loopback, and a browser to visit it with. APP_DIST names another build. */
export async function openSite(executablePath) {
  const requests = [];
  const log = ({ middlewares }) =>
    void middlewares.use(({ url }, _, next) => {
      requests.push({ url, atMs: Date.now() });
      next();
    });
  const server = await preview({
    root: fileURLToPath(new URL('../../apps/web', import.meta.url)),
    build: { outDir: process.env.APP_DIST },
    preview: { port: 0 },
    plugins: [{ name: 'log-requests', configurePreviewServer: log }],
  });
  const browser = await chromium.launch({ executablePath });
  return {
    url: server.resolvedUrls.local[0],
    browser,
    /** Gives `use` a first-time visitor's tab, and what the server is asked for from then on. */
    async visit(use, locale = 'en') {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale });
      page.setDefaultTimeout(PATIENCE_MS);
      requests.length = 0;
      return use(page, requests).finally(() => page.close());
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Opens the sandbox and imports a scenario. Gives the milliseconds that the import took. */
export async function openScenario(site, page, text) {
  await page.goto(`${site.url}#/sandbox`);
  await page.getByTestId('host-A').waitFor();
  const file = { name: 'bench.yaml', mimeType: '', buffer: Buffer.from(text) };
  return (await timeNewRun(page, 'change', () => page.getByTestId('import').setInputFiles(file))).wholeMs;
}

/**
 * The milliseconds from the event that `act` makes to the end of the frame that first shows another run, and of the frame
 * that shows all of it. A run has no hash until it is whole.
 */
export async function timeNewRun(page, eventType, act) {
  const watch = await page.evaluateHandle((type) => {
    const hash = () => document.querySelector('[data-testid=run-hash]').textContent;
    const before = hash();
    let startMs;
    let shownMs;
    const untilPainted = () =>
      new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - startMs))));
    addEventListener(type, ({ timeStamp }) => (startMs = timeStamp), { capture: true, once: true });
    const elapsedMs = new Promise((resolve, reject) => {
      const observer = new MutationObserver(() => {
        const alert = document.querySelector('.trouble [role=alert]');
        if (alert) reject(new Error(alert.textContent));
        if (hash() === before) return;
        shownMs ??= untilPainted();
        if (hash() === '') return;
        observer.disconnect();
        resolve(Promise.all([shownMs, untilPainted()]).then(([shownMs, wholeMs]) => ({ shownMs, wholeMs })));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    return { elapsedMs };
  }, eventType);
  await act();
  return watch.evaluate(({ elapsedMs }) => elapsedMs);
}

export async function goTo(page, seconds) {
  const field = page.getByRole('textbox', { name: 'Go to a moment' });
  await page.getByTestId('clock').click();
  await field.fill(`${seconds}`);
  await field.press('Enter');
}
