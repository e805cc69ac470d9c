import { fileURLToPath } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import sharp from 'sharp';
import { findDefects } from '../browser/support/defects.ts';

const FRAME_MS = 100;
const LARGEST_RECORDING_BYTES = 2_000_000;

/** `docs/NAME.png` in English, and `docs/NAME.zh.png` in Chinese. */
function pathOf(name: string, extension: string) {
  const language = test.info().project.name;
  const file = [name, ...(language === 'en' ? [] : [language]), extension].join('.');
  return fileURLToPath(new URL(`../../docs/${file}`, import.meta.url));
}

export async function photograph(page: Page, name: string) {
  expect(await page.evaluate(findDefects)).toEqual([]);
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile(pathOf(name, 'png'));
}

/** Films a page whose clock is paused, moving that clock a frame at a time, so a slow machine makes the same film. */
export class Film {
  private readonly frames: { picture: Buffer; delayMs: number }[] = [];

  constructor(private readonly page: Page) {}

  async hold(delayMs: number) {
    const picture = await this.page.screenshot();
    const last = this.frames.at(-1);
    if (last?.picture.equals(picture)) last.delayMs += delayMs;
    else this.frames.push({ picture, delayMs });
  }

  async rollUntil(isOver: () => Promise<boolean>) {
    do {
      await this.page.clock.runFor(FRAME_MS);
      await this.hold(FRAME_MS);
    } while (!(await isOver()));
  }

  async save(name: string) {
    const pictures = this.frames.map(({ picture }) => picture);
    const { size } = await sharp(pictures, { join: { animated: true }, limitInputPixels: false })
      .gif({ delay: this.frames.map(({ delayMs }) => delayMs), dither: 0, interFrameMaxError: 4, effort: 3 })
      .toFile(pathOf(name, 'gif'));
    expect(size).toBeLessThan(LARGEST_RECORDING_BYTES);
  }
}
