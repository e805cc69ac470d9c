import type { LatchAction, LimiterAction } from '../scenario.ts';
import type { AppTask } from './app.ts';
import { orGiveUp, tryThenWait } from './waiting.ts';

export function latchTask(action: LatchAction, task: number): AppTask {
  return async (redisson, { kernel: { trace } }) => {
    const { app, does, waitMs: waitTime } = action;
    const about = { app, task, latch: action.latch };
    const latch = redisson.getCountDownLatch(action.latch);
    if (does === 'set') await latch.trySetCount(action.count);
    if (does === 'count-down') await latch.countDown();
    const count = await latch.getCount();
    if (does !== 'await')
      return void trace.emit({ type: does === 'set' ? 'latch.set' : 'latch.counted-down', ...about, count });
    if (count > 0) {
      trace.emit({ type: 'latch.waiting', ...about, count });
      if (!(await orGiveUp(latch.await({ waitTime }), () => trace.emit({ type: 'latch.gave-up', ...about })))) return;
    }
    trace.emit({ type: 'latch.passed', ...about });
  };
}

export function limiterTask(action: LimiterAction, task: number): AppTask {
  return async (redisson, { kernel: { trace } }) => {
    const { app, rate, perMs, waitMs = Infinity } = action;
    const about = { app, task, limiter: action.limiter };
    const limiter = redisson.getRateLimiter(action.limiter);
    await limiter.trySetRate('OVERALL', rate, perMs);
    const isGranted = await tryThenWait((waitTime) => limiter.tryAcquire(1, { waitTime }), waitMs, {
      onWait: () => trace.emit({ type: 'limiter.waiting', ...about }),
      onGiveUp: () => trace.emit({ type: 'limiter.gave-up', ...about }),
    });
    if (isGranted) trace.emit({ type: 'limiter.granted', ...about });
  };
}
