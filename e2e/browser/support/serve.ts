import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

/** Serves the built app on a free port, and from a sub-path, as a static host might. APP_DIST names another build. */
export default async function serve(): Promise<() => Promise<void>> {
  const root = fileURLToPath(new URL('../../../apps/web', import.meta.url));
  const server = await preview({
    root,
    base: '/some/sub-path/',
    build: { outDir: process.env.APP_DIST },
    preview: { port: 0 },
  });
  process.env.APP_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
