import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redisson, type RedissonOptions } from 'redisson-ts';
import type { Stage } from './stage.ts';

/** Node has no public way to ask whether a timer is still set. */
type Timeout = NodeJS.Timeout & { _destroyed: boolean; _idleTimeout: number };

/** Cases share the process, so what each one opens is told by its async context. */
const opened = new AsyncLocalStorage<{ timers: Timeout[]; sockets: Socket[] } | undefined>();

createHook({
  init(_id, type, _trigger, resource) {
    if (type === 'Timeout') opened.getStore()?.timers.push(resource as Timeout);
  },
}).enable();
subscribe('net.client.socket', (message) => opened.getStore()?.sockets.push((message as { socket: Socket }).socket));

/** The package's main entry, as users run it: on Node's sockets and clock. */
export function nodeStage(deployment: RedissonOptions): Stage {
  const timers: Timeout[] = [];
  const sockets: Socket[] = [];
  return {
    connect: (options) => Redisson.connect({ ...deployment, ...options }),
    sleep: (durationMs) => opened.run(undefined, () => sleep(Math.max(0, durationMs))),
    now: () => performance.now(),
    play: (work) => opened.run({ timers, sockets }, work),
    leftovers: () => [
      ...timers.filter((timer) => timer.hasRef() && !timer._destroyed).map((t) => `a timer of ${t._idleTimeout} ms`),
      ...sockets.filter((socket) => !socket.destroyed).map(({ remotePort }) => `a socket to port ${remotePort}`),
    ],
  };
}
