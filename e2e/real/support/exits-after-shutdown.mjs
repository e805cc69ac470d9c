// Shuts a client down while it holds, waits and blocks. The process must then end by itself.
import { Redisson } from 'redisson-ts';

let onSubscribed;
const subscribed = new Promise((resolve) => {
  onSubscribed = resolve;
});
const redisson = await Redisson.connect({
  ...JSON.parse(process.argv[2]),
  lockWatchdogTimeout: 600_000,
  onEvent: (event) => event.type === 'lock.woken' && onSubscribed(),
});
const lock = redisson.getLock('exits-after-shutdown');
const hold = await lock.lock();
const pending = Promise.allSettled([lock.lock({ waitTime: 600_000 }), redisson.command(['BLPOP', 'never-filled', 0])]);
await subscribed;

await redisson.shutdown();
const [waiter, blocked] = await pending;
console.log(
  JSON.stringify({ hold: hold.signal.reason.reason, waiter: waiter.reason.name, blocked: blocked.reason.name }),
);
