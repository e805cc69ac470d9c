import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^(?:\0)?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

const MIT_TERMS = readFileSync(new URL('../../LICENSE', import.meta.url), 'utf8').replace(/^.*?(?=Permission)/s, '');

/** Code that a package has compiled in, and that its own licence file leaves out. @type {Record<string, string[]>} */
const COMPILED_IN = {
  'wasmoon-lua5.1': [
    `Lua 5.1 (MIT)\n\nCopyright (C) 1994-2012 Lua.org, PUC-Rio.\n\n${MIT_TERMS}`,
    `Emscripten's runtime (MIT)\n\nCopyright (c) 2010-2014 Emscripten authors.\n\n${MIT_TERMS}`,
  ],
};

/**
 * Two plugins that put beside a bundle the licence of each package in it. A Worker is built apart, so Vite's own
 * `build.license` misses its packages: give that build `collect`, and the main one both.
 * @returns {{ collect: import('vite').Rolldown.Plugin, write: import('vite').Rolldown.Plugin }}
 */
export function licences() {
  /** @type {Set<string>} */
  const folders = new Set();
  return {
    collect: {
      name: 'collect-licences',
      // Not from the chunks, which have lost the fonts' style sheets.
      buildEnd() {
        for (const id of this.getModuleIds()) {
          const [, folder] = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/')) ?? [];
          if (folder) folders.add(folder);
        }
      },
    },
    write: {
      name: 'write-licences',
      generateBundle() {
        const notices = [...new Set([...folders].flatMap(noticesOf))].sort();
        const source = ['Slotscope includes the following software.', ...notices].join(`\n\n${'-'.repeat(80)}\n`);
        this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENSES.txt', source });
      },
    },
  };
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function noticesOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && license !== 'MIT') throw new Error(`${name} has no licence file to pass on.`);
  const text =
    texts.join('\n\n') || `Copyright (c) ${author?.name ?? author ?? `the authors of ${name}`}\n\n${MIT_TERMS}`;
  return [`${name} ${version} (${license})\n\n${text}`, ...(COMPILED_IN[name] ?? [])];
}
