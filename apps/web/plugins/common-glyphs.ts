import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const ID = 'virtual:common-glyphs.css';
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join('');
const GLYPHS = `${ASCII}\u00a0·×±µ§°«»‹›–—‘’“”…•−↑↓`;
const WEIGHTS = { min: 400, max: 700 };
const FAMILIES = { 'Inter Variable': 'inter', 'JetBrains Mono Variable': 'jetbrains-mono' };

/**
 * Each font cut down to the glyphs and weights that the interface uses, at a third of the size.
 * Imported after the whole fonts, these faces take precedence, and the browser fetches the others only for rarer text.
 */
export const commonGlyphs: Plugin = {
  name: 'common-glyphs',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  async load(id) {
    if (id !== `\0${ID}`) return null;
    const faces = Object.entries(FAMILIES).map(([family, name]) => faceOf(family, name));
    return (await Promise.all(faces)).join('\n');
  },
};

async function faceOf(family: string, name: string): Promise<string> {
  const path = createRequire(import.meta.url).resolve(
    `@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`,
  );
  const options = { variationAxes: { wght: WEIGHTS }, keepFeatures: ['kern', 'tnum'], noHinting: true };
  const font = await subsetFont(readFileSync(path), GLYPHS, options);
  // The weights are declared as the whole font's are, or the browser would not treat the two as one face.
  return `@font-face {
    font-family: '${family}';
    font-weight: ${name === 'inter' ? '100 900' : '100 800'};
    src: url(data:font/woff2;base64,${font.toString('base64')});
    unicode-range: ${[...GLYPHS].map((glyph) => `U+${glyph.charCodeAt(0).toString(16)}`)};
  }`;
}
