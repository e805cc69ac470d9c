import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crc64 } from '../../packages/sim-core/src/store/crc64.ts';
import { encodeLength } from '../../packages/sim-core/src/store/rdb/primitives.ts';
import { ziplistEdits } from '../../packages/sim-core/test/internals/ziplist-edits.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

const LIST_AS_ZIPLIST = '\x0a';
const RDB_VERSION = '\x09\x00';

// Sanitizing makes Redis check the header and every prevlen.
const redis = useModelledRedis({ 'sanitize-dump-payload': 'yes' });

function restore(connection: ReturnType<typeof redis.connect>, bytes: string) {
  const body = LIST_AS_ZIPLIST + encodeLength(bytes.length) + bytes + RDB_VERSION;
  return connection.call(['RESTORE', 'k', '0', body + crc64(body), 'REPLACE']);
}

test("Redis restores the model's ziplists, and refuses one with a wrong prevlen", async () => {
  const connection = redis.connect();
  const filled = ziplistEdits.filter(({ items }) => items.length > 0);
  await fc.assert(
    fc.asyncProperty(filled, async ({ ziplist, items }) => {
      const bytes = ziplist.toBytes();
      expect(await restore(connection, bytes)).toEqual({ status: 'OK' });
      expect(await connection.call(['LRANGE', 'k', '0', '-1'])).toEqual(items);
      expect(await restore(connection, `${bytes.slice(0, 10)}\x01${bytes.slice(11)}`)).toHaveProperty('error');
    }),
    { seed: 9, numRuns: 60 },
  );
});
