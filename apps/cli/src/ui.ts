import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import type { UiRequest } from './arguments.ts';
import { inPackage } from './bundled.ts';
import { complain } from './complaints.ts';
import { UI_PORT } from './help.ts';
import { linkFragment } from './link.ts';
import { listenFailure, untilStopped } from './listening.ts';
import { Refusal } from './refusal.ts';
import { print } from './terminal.ts';

const HOST = '127.0.0.1';
/** The browser keeps progress by port, so a second server takes a port that it may well get again. */
const DEFAULT_PORTS = Array.from({ length: 10 }, (_, index) => UI_PORT + index);

/** `slotscope ui`. It returns once it is told to stop. */
export async function ui({ path, port, ...moment }: UiRequest): Promise<void> {
  const fragment = path === undefined ? undefined : await linkFragment({ path, ...moment });
  // `dev` reads the folder at each request, so a checkout can be rebuilt while it is served.
  const server = createServer(sirv(inPackage('apps/web/dist'), { dev: true, etag: true }));
  const chosen = await listen(server, port === undefined ? DEFAULT_PORTS : [port]);
  const base = `http://${HOST}:${chosen}/`;
  const stopped = untilStopped();
  if (port === undefined && chosen !== UI_PORT)
    complain(`Port ${UI_PORT} is in use, so this is ${chosen}. Give "link" the option --base ${base}`);
  print(process.stdout, [['Slotscope is ready at ', ['cyan', base]]]);
  if (fragment) print(process.stdout, [[`${path} opens at `, ['cyan', new URL(fragment, base).href]]]);
  await stopped;
  server.close().closeAllConnections();
}

/** Takes the first of the ports that it can. Throws a `Refusal`. */
async function listen(server: Server, [port, ...others]: number[]): Promise<number> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length > 0) return listen(server, others);
    throw Refusal.of(`Cannot listen on ${HOST}:${port}: ${listenFailure(error)}. Choose another with --port.`);
  }
}
