import { connect as connectTcp, isIP } from 'node:net';
import { type ConnectionOptions, connect as connectTls } from 'node:tls';
import type { Connect } from '../ports.ts';
import { splitAddress } from '../url.ts';
import { SocketConnection } from './socket-connection.ts';

export interface SocketOptions {
  /** With it, every connection is encrypted. */
  tls?: ConnectionOptions;
  /** A Unix socket, in place of the address. */
  path?: string;
  family?: number;
}

const KEEP_ALIVE_AFTER_MS = 30_000;

/** All sockets read into it, since each read is copied out at once. That spares a reply Node's stream machinery. */
const readBuffer = Buffer.allocUnsafe(64 * 1024);

export function socketConnector({ tls, path, family }: SocketOptions): Connect {
  return (address, listener, signal) =>
    new Promise((resolve, reject) => {
      const { host, port } = splitAddress(address);
      let connection: SocketConnection | undefined;
      const callback = (byteCount: number): boolean => {
        connection?.receive(Buffer.from(readBuffer.subarray(0, byteCount)));
        return true;
      };
      const options = { ...(path ? { path } : { host, port, family }), onread: { buffer: readBuffer, callback } };
      const socket = tls
        ? connectTls({ servername: isIP(host) ? undefined : host, ...options, ...tls })
        : connectTcp(options);
      const giveUp = (): void => void socket.destroy(new Error('the client closed it'));
      signal.addEventListener('abort', giveUp);
      socket.on('error', reject).once(tls ? 'secureConnect' : 'connect', () => {
        signal.removeEventListener('abort', giveUp);
        connection = new SocketConnection(socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_AFTER_MS), listener);
        resolve(connection);
      });
    });
}
