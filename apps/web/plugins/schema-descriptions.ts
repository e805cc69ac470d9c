import type { Plugin } from 'vite';

const SCHEMA_FILE = /\/scenario\/file\/[\w-]+\.ts$/;
const DESCRIPTION = /\.describe\(\s*('[^'\n]*'|"[^"\n]*"),?\s*\)/g;

/** The Worker only checks scenarios. The editor reads the keys' descriptions from the published JSON Schema. */
export const withoutSchemaDescriptions: Plugin = {
  name: 'without-schema-descriptions',
  transform: (source, id) => (SCHEMA_FILE.test(id) ? { code: source.replace(DESCRIPTION, ''), map: null } : null),
};
