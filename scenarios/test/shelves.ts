import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { loadLuaEngine } from '@slotscope/sim-core';

const SCENARIOS = new URL('../', import.meta.url);
export const FIGURE_FOLDER = new URL('../../apps/web/src/figures/', import.meta.url);

const foldersIn = (url) =>
  readdirSync(url, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

export const FOLDERS = ['lessons', 'gallery'].flatMap((shelf) =>
  foldersIn(new URL(`${shelf}/`, SCENARIOS)).map((name) => `${shelf}/${name}`),
);

/** The names of a shelf's files or folders, without `.yaml`. */
export const namesOn = (shelf) => readdirSync(new URL(`${shelf}/`, SCENARIOS)).map((name) => basename(name, '.yaml'));

export const CLOSE_UPS = foldersIn(FIGURE_FOLDER).filter((name) =>
  existsSync(new URL(`${name}/Figure.tsx`, FIGURE_FOLDER)),
);
export const FIGURES = ['crc16', ...CLOSE_UPS];

export const engine = { lua: await loadLuaEngine(), drain: setImmediate };

export const read = (folder, name) => readFileSync(new URL(`${folder}/${name}.yaml`, SCENARIOS), 'utf8');

export const filesOf = (folder) =>
  ['scenario', 'lesson', 'en', 'zh'].map((name) => ({ name: `${name}.yaml`, text: read(folder, name) }));
