// Adds one to a counter under a lock, with a separate GET and SET, until stdin ends. Prints a line for each event.
import { setTimeout as sleep } from 'node:timers/promises';
import { Redisson } from 'redisson-ts';

const { cluster, lockName, counterName } = JSON.parse(process.argv[2]);
const stopping = new AbortController();
process.stdin.on('end', () => stopping.abort()).resume();

const redisson = await Redisson.connect({
  cluster,
  timeout: 20_000,
  slavesSyncTimeout: 10_000,
  onEvent: (event) => event.type === 'request.routed' && console.log(JSON.stringify({ route: event.route })),
});

async function increment() {
  const wrote = Number(await redisson.command(['GET', counterName])) + 1;
  await sleep(1);
  await redisson.command(['SET', counterName, wrote]);
  console.log(JSON.stringify({ wrote }));
}

try {
  for (;;) {
    await redisson.getLock(lockName).withLock(increment, { signal: stopping.signal });
    // Leaves the others a chance.
    await sleep(5);
  }
} catch (error) {
  if (error !== stopping.signal.reason) throw error;
} finally {
  await redisson.shutdown();
}
