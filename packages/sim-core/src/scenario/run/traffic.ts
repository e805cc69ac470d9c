import { RedissonError } from 'redisson-ts/core';
import type { Random } from '../../kernel/random.ts';
import type { TrafficAction } from '../scenario.ts';
import type { AppTask } from './app.ts';

/** Makes a step's requests, each a GET or a SET of one of `key:0`, `key:1`, …. The values written count up from 1. */
export function trafficSource({ keys, writes }: TrafficAction, random: Random): () => AppTask {
  let written = 0;
  return () => {
    const key = `key:${random.below(keys)}`;
    const command = random.fraction() < writes ? ['SET', key, ++written] : ['GET', key];
    return async (redisson, _, tracer) => {
      try {
        await tracer.asTraffic(() => redisson.rawCommand(command));
      } catch (error) {
        // `request.finished` has the error, and the step goes on.
        if (!(error instanceof RedissonError)) throw error;
      }
    };
  };
}
