import { fileURLToPath } from 'node:url';

export const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const samplePath = (name: string) => fromRoot(`e2e/compatibility/samples/${name}`);
