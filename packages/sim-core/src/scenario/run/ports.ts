import type { Argument, Connection, ConnectionListener, Ports, RawReply } from 'redisson-ts/core';
import type { Process } from '../../network/host.ts';
import type { Network } from '../../network/network.ts';
import { RespClient } from '../../network/resp-client.ts';
import { type Bytes, display, fromArray, fromText, toArray } from '../../resp/bytes.ts';
import { isArray, isError, isStatus, type Reply } from '../../resp/reply.ts';
import type { ClientTracer } from './client-tracer.ts';

/** The client's port has one form for status and bulk strings. The trace tells `OK` from `"OK"` by this. */
const statuses = new WeakSet<Uint8Array>();

/** Made once, as a client that cannot reach a node tries again and again, and a stack trace is dear. */
const ENDINGS = {
  refused: new Error('Connection refused'),
  reset: new Error('Connection reset'),
  closed: new Error('Connection closed'),
};

function toBytes(argument: Argument): Bytes {
  return typeof argument === 'object' ? fromArray(argument) : fromText(String(argument));
}

function toRawReply(reply: Reply): RawReply {
  if (typeof reply === 'string') return toArray(reply);
  if (typeof reply !== 'object') return reply;
  if (isError(reply)) return { error: display(reply.error) };
  if (!isStatus(reply)) return isArray(reply) ? reply.map(toRawReply) : null;
  const status = toArray(reply.status);
  statuses.add(status);
  return status;
}

export function fromRawReply(raw: RawReply): Reply {
  if (typeof raw !== 'object' || raw === null) return raw;
  if (raw instanceof Uint8Array) return statuses.has(raw) ? { status: fromArray(raw) } : fromArray(raw);
  return 'error' in raw ? { error: fromText(raw.error) } : raw.map(fromRawReply);
}

/** The world as one incarnation of an app sees it. Whatever calls into the client wakes async code. */
export function simulatedPorts(network: Network, process: Process, tracer: ClientTracer): Ports {
  const { kernel, host } = process;

  function connect(address: string, listener: ConnectionListener, signal: AbortSignal): Promise<Connection> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let isOpen = false;
      const giveUp = (): void => {
        client.close();
        reject(signal.reason);
      };
      const end = (cause: Error): void => {
        kernel.wakeAsyncCode();
        signal.removeEventListener('abort', giveUp);
        if (isOpen) listener.onClose(cause);
        else reject(cause);
      };
      const client = new RespClient(network, process, address, {
        onOpen: () => {
          kernel.wakeAsyncCode();
          signal.removeEventListener('abort', giveUp);
          isOpen = true;
          resolve(adapt(client));
        },
        onPush: ([kind, channel, message]) => {
          if (kind === 'sunsubscribe') {
            client.close();
            end(new Error('The server ended a subscription'));
          } else if (typeof channel === 'string' && typeof message === 'string') {
            kernel.wakeAsyncCode();
            listener.onMessage(display(channel), toArray(message));
          }
        },
        onClose: (reason) => end(ENDINGS[reason]),
      });
      signal.addEventListener('abort', giveUp);
    });
  }

  function adapt(client: RespClient): Connection {
    return {
      send: (commands, request) => {
        const settlers: ((reply: Reply | undefined) => void)[] = [];
        const replies = commands.map(
          () =>
            new Promise<RawReply>((resolve, reject) => {
              settlers.push((reply) => {
                kernel.wakeAsyncCode();
                if (reply === undefined) reject(ENDINGS.closed);
                else resolve(toRawReply(reply));
              });
            }),
        );
        const argvs = commands.map((command) => command.map(toBytes));
        tracer.onBehalfOf(request, () =>
          client.send(
            argvs,
            (reply, index) => settlers[index]?.(reply),
            request === undefined ? {} : { request: tracer.numberOf(request) },
          ),
        );
        return replies;
      },
      close: () => client.close(),
    };
  }

  return {
    connect,
    clock: {
      monotonicMs: () => kernel.nowMs,
      wallMs: () => host.wallMs,
      setTimer: (delayMs, callback) => {
        const timer = process.after(delayMs, () => {
          kernel.wakeAsyncCode();
          callback();
        });
        return () => timer.cancel();
      },
    },
    random: () => host.random.fraction(),
  };
}
