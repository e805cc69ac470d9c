import { gzipSync } from 'node:zlib';

/** In the page: notes when the stage has first been drawn with its fonts. */
function watchForPicture() {
  window.pictureAtMs = new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector('.stage [data-testid^=host-]')) return requestAnimationFrame(look);
      requestAnimationFrame(() => document.fonts.ready.then(() => resolve(Date.now())));
    };
    look();
  });
}

/** The gzipped kilobytes of every file that the page or a Worker asks for, up to the first picture. */
export function firstLoadKb(site, route, locale) {
  return site.visit(async (page, requests) => {
    await page.addInitScript(watchForPicture);
    await page.goto(`${site.url}${route}`);
    const pictureAtMs = await page.evaluate(() => window.pictureAtMs);
    const paths = new Set(requests.filter(({ atMs }) => atMs <= pictureAtMs).map(({ url }) => url));
    let bytes = 0;
    for (const path of paths) bytes += gzipSync(await (await fetch(new URL(path, site.url))).arrayBuffer()).length;
    return bytes / 1000;
  }, locale);
}
