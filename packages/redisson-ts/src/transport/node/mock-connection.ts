import { messageOf } from '../errors.ts';
import type { Command, Connection, ConnectionListener, RawReply } from '../ports.ts';
import { textOf } from '../replies.ts';

/** An ioredis-mock, which has a method for each command and no `call`. */
export interface Mock {
  duplicate(override: object): Mock;
  on(event: string, listener: (channel: string | Buffer, message: string | Buffer) => void): unknown;
  disconnect(): void;
}

type Methods = Partial<Record<string, (...args: unknown[]) => Promise<unknown>>>;

function fromMock(reply: unknown): RawReply {
  if (reply === undefined || reply === null) return null;
  if (typeof reply === 'string') return Buffer.from(reply);
  if (Array.isArray(reply)) return reply.map(fromMock);
  if (typeof reply === 'number' || reply instanceof Uint8Array) return reply;
  // HGETALL's comes as an object.
  return fromMock(Object.entries(reply).flat());
}

async function call(mock: Mock, [name = '', ...args]: Command): Promise<RawReply> {
  const method = (mock as unknown as Methods)[`${textOf(name).toLowerCase()}Buffer`];
  try {
    if (!method) throw new Error(`unknown command '${textOf(name)}'`);
    const words = args.map((argument) => (argument instanceof Uint8Array ? Buffer.from(argument) : argument));
    return fromMock(await method.apply(mock, words));
  } catch (error) {
    const text = messageOf(error);
    return { error: /^[A-Z]{3,} /.test(text) ? text : `ERR ${text}` };
  }
}

export function connectToMock(template: Mock, listener: ConnectionListener): Connection {
  // A duplicate would write the template's initial `data` again.
  const mock = template.duplicate({ data: {}, lazyConnect: false });
  for (const event of ['message', 'messageBuffer']) {
    mock.on(event, (channel, message) => listener.onMessage(String(channel), Buffer.from(message)));
  }
  return {
    send: (commands) => commands.map((command) => call(mock, command)),
    close: () => mock.disconnect(),
  };
}
