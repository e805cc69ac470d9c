import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { licences } from '../../scripts/lib/licences.mjs';
import { checkedFiles } from './plugins/checked-files.ts';
import { commonGlyphs } from './plugins/common-glyphs.ts';
import { courseOutline } from './plugins/course-outline.ts';
import { messagesByLanguage, yamlAsJson } from './plugins/messages.ts';
import { withoutSchemaDescriptions } from './plugins/schema-descriptions.ts';

const notices = licences();

export default defineConfig({
  base: './',
  plugins: [
    react(),
    checkedFiles,
    yamlAsJson,
    messagesByLanguage,
    courseOutline,
    commonGlyphs,
    notices.collect,
    notices.write,
  ],
  // Inlined, the smallest of the rare fonts would be part of every first load.
  build: { assetsInlineLimit: 0 },
  worker: {
    format: 'es',
    plugins: () => [checkedFiles, withoutSchemaDescriptions, notices.collect],
    // Safari runs a Worker's entry again if a chunk imports from it, so the entry exports nothing.
    rolldownOptions: { preserveEntrySignatures: 'strict' },
  },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
