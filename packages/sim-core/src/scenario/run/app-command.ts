import { bytesCodec, type Redisson, RedissonError } from 'redisson-ts/core';
import { display, fromArray, fromText, toArray } from '../../resp/bytes.ts';
import type { Argv, Reply } from '../../resp/reply.ts';
import type { AppCommand } from '../scenario.ts';
import type { AppTask } from './app.ts';
import { fromRawReply } from './ports.ts';

function toErrorReply(error: unknown): Reply {
  if (error instanceof RedissonError) return { error: fromText(error.message) };
  throw error;
}

/** The client's own errors are replies too. */
export function sendThrough(redisson: Redisson, argv: Argv): Promise<Reply> {
  return redisson.rawCommand(argv.map(toArray)).then(fromRawReply, toErrorReply);
}

/** An MGET or MSET by way of the client's buckets, which send one for each slot. */
async function sendSplit(redisson: Redisson, [name = '', ...args]: Argv): Promise<Reply> {
  const buckets = redisson.getBuckets(bytesCodec);
  if (name.toUpperCase() === 'MGET') {
    const keys = args.map(display);
    const found = await buckets.get(keys);
    return keys.map((key) => found.get(key)).map((value) => (value ? fromArray(value) : null));
  }
  const pairs = args.flatMap((key, index) =>
    index % 2 === 0 ? [[display(key), toArray(args[index + 1] ?? '')] as const] : [],
  );
  await buckets.set(new Map(pairs));
  return { status: 'OK' };
}

export function commandTask(step: string, { app, argv, split }: AppCommand): AppTask {
  return async (redisson, { kernel }) => {
    const reply = await (split ? sendSplit(redisson, argv).catch(toErrorReply) : sendThrough(redisson, argv));
    kernel.trace.emit({ type: 'step.answered', step, app, argv, reply });
  };
}
