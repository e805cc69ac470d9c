import type { App } from './app.ts';

async function save(app: App, format: string) {
  await app.button('Save as a picture').click();
  const file = await app.save(app.page.getByRole('menuitem', { name: `Save as ${format}` }));
  await app.page.getByRole('menu').waitFor({ state: 'detached' });
  return file;
}

/** Saves the picture on show in both formats, and reads the files back. */
export async function savePictures(app: App) {
  const [svg, png] = [await save(app, 'SVG'), await save(app, 'PNG')];
  const xml = svg.content.toString();
  const read = await app.page.evaluate(
    async ([xml, base64]) => {
      const root = new DOMParser().parseFromString(xml, 'image/svg+xml').documentElement;
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      // Below the title, which would be there even if the drawing were not.
      const { data } = context.getImageData(0, 100, bitmap.width, bitmap.height - 100);
      return {
        tags: [...new Set([...root.querySelectorAll('*')].map(({ localName }) => localName))],
        texts: [...root.querySelectorAll('text')].map(({ textContent }) => textContent),
        svgSize: ['width', 'height'].map((name) => Number(root.getAttribute(name))),
        pngSize: [bitmap.width, bitmap.height],
        colours: new Set(new Uint32Array(data.buffer)).size,
        corner: [...context.getImageData(0, 0, 1, 1).data],
      };
    },
    [xml, png.content.toString('base64')],
  );
  return { ...read, xml, names: [svg.name, png.name] };
}
