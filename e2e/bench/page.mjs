// docs/performance.md says what each measure means.
import { workerSessions } from './devtools.mjs';
import { firstLoadKb } from './first-load.mjs';
import { goTo, openScenario, openSite, timeNewRun, trafficFor } from './site.mjs';

const WATCHED_MS = 8000;
const SEEKS = 40;
const FORKS = 3;
/** From a jump in time to the click: a quick hand finds a host and then its button. */
const REACH_MS = 1000;
/** The browser reports no input that is answered sooner. */
const QUICKEST_REPORTED_MS = 16;
const HUNDRED_NODES =
  'version: 1\ntopology: { kind: cluster, masters: 50, replicas: 1 }\nduration: 1min\napps: { app1: {} }';

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export async function measurePage(executablePath) {
  const site = await openSite(executablePath);
  try {
    const measures = [];
    for (const measure of [frames, seeks, forks, firstLoads, heap, largeCluster])
      measures.push(...(await measure(site)));
    return measures;
  } finally {
    await site.close();
  }
}

function frameGapsMs(page) {
  return page.evaluate(async (watchedMs) => {
    const timesMs = [await new Promise(requestAnimationFrame)];
    while (timesMs.at(-1) - timesMs[0] < watchedMs) timesMs.push(await new Promise(requestAnimationFrame));
    return timesMs.slice(1).map((timeMs, index) => timeMs - timesMs[index]);
  }, WATCHED_MS);
}

async function frames(site) {
  const emptyGapsMs = await site.visit(frameGapsMs);
  const frameMs = quantile(emptyGapsMs, 0.5);
  const percentDrawn = (gapsMs) =>
    (100 * gapsMs.length) / gapsMs.reduce((due, ms) => due + Math.max(1, Math.round(ms / frameMs)), 0);
  const baseline = `empty page: ${percentDrawn(emptyGapsMs).toFixed(1)} % of ${Math.round(1000 / frameMs)} Hz`;
  return site.visit(async (page) => {
    await openScenario(site, page, trafficFor('10min'));
    const play = async (name, fromSeconds) => {
      await goTo(page, fromSeconds);
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      const figure = percentDrawn(await frameGapsMs(page));
      // It fails unless the run was playing to the last.
      await page.getByRole('button', { name: 'Pause', exact: true }).click({ timeout: 2000 });
      return { name: `frames drawn, ${name}`, figure, unit: '%', target: { atLeast: 95 }, baseline };
    };
    const auto = await play('auto speed', 0);
    await page.getByRole('button', { name: /^Speed/ }).click();
    await page.getByRole('menuitemradio', { name: '1×', exact: true }).click();
    return [auto, await play('1× speed', 296)];
  });
}

function seeks(site) {
  return site.visit(async (page) => {
    await openScenario(site, page, trafficFor('10min'));
    const presses = await page.evaluateHandle((durationThreshold) => {
      const durationsMs = [];
      new PerformanceObserver((list) => {
        for (const { name, duration } of list.getEntries()) if (name === 'pointerdown') durationsMs.push(duration);
      }).observe({ type: 'event', durationThreshold });
      return durationsMs;
    }, QUICKEST_REPORTED_MS);
    const { x, y, width } = await page.locator('.timeline').boundingBox();
    const moments = new Set();
    for (let seek = 0; seek < SEEKS; seek++) {
      // Each is far from the one before, forwards or back, and none repeats.
      const share = ((seek * 17) % SEEKS) / SEEKS;
      await page.mouse.click(x + width * (0.12 + 0.85 * share), y + 14, { delay: 100 });
      moments.add(await page.getByTestId('clock').textContent());
      await page.waitForTimeout(100);
    }
    if (moments.size < SEEKS) throw new Error('A press on the timeline did not seek.');
    const reportedMs = await presses.jsonValue();
    const durationsMs = Array.from({ length: SEEKS }, (_, seek) => reportedMs[seek] ?? QUICKEST_REPORTED_MS);
    const baseline = `median ${quantile(durationsMs, 0.5)} ms, worst ${quantile(durationsMs, 1)} ms`;
    const name = 'seek in 10 min, 95th percentile';
    return [{ name, figure: quantile(durationsMs, 0.95), unit: 'ms', target: { atMost: 50 }, baseline }];
  });
}

async function crashAt(page, seconds, reachMs) {
  await goTo(page, seconds);
  await page.waitForTimeout(reachMs);
  await page.getByTestId('host-A').click();
  return timeNewRun(page, 'click', () =>
    page
      .getByRole('button', { name: /^Crash/ })
      .first()
      .click(),
  );
}

function forks(site) {
  return site.visit(async (page) => {
    const openingMs = await openScenario(site, page, trafficFor('10min'));
    const forkFromStart = async (seconds, reachMs) => {
      const times = await crashAt(page, seconds, reachMs);
      await goTo(page, 0);
      await timeNewRun(page, 'click', () => page.getByRole('button', { name: 'Undo', exact: true }).click());
      return times;
    };
    const measures = [];
    for (const seconds of [15, 300, 540, 590]) {
      const timesMs = [];
      for (let fork = 0; fork < FORKS; fork++) timesMs.push(await forkFromStart(seconds + fork, REACH_MS));
      const atOnceMs = Math.round((await forkFromStart(seconds, 0)).shownMs);
      const name = `fork at ${seconds} s of 10 min, worst of ${FORKS}`;
      const worstMs = (until) => Math.round(Math.max(...timesMs.map((times) => times[until])));
      const baseline = `with no time to reach: ${atOnceMs} ms; to the end: ${worstMs('wholeMs')} ms; first run: ${Math.round(openingMs)} ms`;
      measures.push({ name, figure: worstMs('shownMs'), unit: 'ms', target: { atMost: 1000 }, baseline });
    }
    return measures;
  });
}

async function firstLoads(site) {
  const measures = [];
  for (const route of ['#/', '#/sandbox']) {
    const [english, chinese] = [await firstLoadKb(site, route, 'en'), await firstLoadKb(site, route, 'zh-CN')];
    const baseline = `English ${english.toFixed(1)} kB, Chinese ${chinese.toFixed(1)} kB`;
    const figure = Math.max(english, chinese);
    measures.push({ name: `first load of ${route}, gzipped`, figure, unit: 'kB', target: { atMost: 450 }, baseline });
  }
  return measures;
}

async function heapMb(send) {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return (usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6;
}

function heap(site) {
  return site.visit(async (page) => {
    await openScenario(site, page, trafficFor('60min'));
    await goTo(page, 3600);
    const session = await page.context().newCDPSession(page);
    const pageMb = await heapMb((method) => session.send(method));
    const workersMb = await Promise.all((await workerSessions(site.browser)).map(heapMb));
    const figure = workersMb.reduce((sum, mb) => sum + mb, pageMb);
    const baseline = `page ${Math.round(pageMb)} MB, Workers ${workersMb.map(Math.round).join(' + ')} MB`;
    return [{ name: 'heap after a simulated hour', figure, unit: 'MB', target: { atMost: 300 }, baseline }];
  });
}

async function largeCluster(site) {
  const openingMs = await site.visit((page) => openScenario(site, page, HUNDRED_NODES));
  return [{ name: 'opening a minute of 100 nodes', figure: openingMs / 1000, unit: 's' }];
}
