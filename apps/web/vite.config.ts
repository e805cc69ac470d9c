import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { parse } from 'yaml';

/** Message files are parsed at build time, which keeps the YAML parser out of the first load. */
const yamlAsJson: Plugin = {
  name: 'yaml-as-json',
  transform: (source, id) =>
    id.endsWith('.yaml') ? { code: `export default ${JSON.stringify(parse(source))};`, map: null } : null,
};

export default defineConfig({
  base: './',
  plugins: [react(), yamlAsJson],

  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
