import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const BUILD = fileURLToPath(new URL('../../../apps/web/dist', import.meta.url));
const SUB_PATH = '/some/sub-path';

/** Serves the built app on a free port, and from a sub-path, as a static host might. APP_DIST names another build. */
export default async function serve(): Promise<() => void> {
  const files = sirv(process.env.APP_DIST ?? BUILD, { maxAge: 3600 });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.APP_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
  return () => void server.close();
}
