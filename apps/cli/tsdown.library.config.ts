import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'tsdown';
import cli from './tsdown.config.ts';

const CLIENT = 'redisson-ts/core';
const CHOOSER = fileURLToPath(new URL('src/library/client.ts', import.meta.url));

/** The code gets the client from `client.ts`, and the types from `#client`, which package.json maps in the same way. */
const eitherClient = {
  name: 'either-client',
  resolveId: {
    order: 'pre',
    handler(id: string, importer = '', { kind }: { kind: string }) {
      if (id !== CLIENT) return null;
      if (importer.endsWith('.d.ts')) return { id: '#client', external: true };
      if (kind === 'dynamic-import') return { id, external: true };
      return importer.endsWith('/library/client.ts') ? null : CHOOSER;
    },
  },
} as const;

const library = (name: string, isSync: boolean): UserConfig => ({
  ...cli,
  entry: { [name]: 'src/library/index.ts' },
  outDir: 'dist/library',
  plugins: [eitherClient, cli.plugins],
  define: { IS_SYNC_BUILD: `${isSync}` },
  // File by file, which is quick, and is why the public types import next to nothing.
  dts: !isSync && { oxc: true },
});

export default defineConfig([library('index', false), library('sync', true)]);
