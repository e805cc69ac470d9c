import { type ClientEvent, type Clock, Redisson, type TimingWheel } from 'redisson-ts/core';
import type { DrainMicrotasks } from '../../kernel/kernel.ts';
import { Process } from '../../network/host.ts';
import { ClientTracer } from '../../scenario/run/client-tracer.ts';
import { simulatedPorts } from '../../scenario/run/ports.ts';
import type { Server } from '../../server/server.ts';
import type { WheelStep } from './types.ts';
import { Wheels } from './wheels.ts';

export interface WheelClient {
  redisson: Redisson;
  wheels: Wheels;
}

/**
 * Connects a client with default settings. Its watchdog uses the wheel of its own accord. Its other timers go to
 * its clock, and this clock puts them on that same wheel, where Java Redisson has its timeouts and retries.
 */
export async function connectClient(
  { network, process: { kernel }, address }: Server,
  drain: DrainMicrotasks,
  report: (step: WheelStep) => void,
): Promise<WheelClient> {
  const ports = simulatedPorts(network, new Process(network.addHost('app', 'app')), new ClientTracer(network, 'app'));
  let wheels: Wheels | undefined;
  const setTimer: Clock['setTimer'] = (delayMs, callback, purpose, lock) => {
    if (wheels && purpose !== 'wheel') return wheels.schedule(purpose ?? 'pause', delayMs, callback, lock);
    return ports.clock.setTimer(delayMs, () => {
      wheels?.turnModel();
      callback();
    });
  };
  const onWheel = (wheel: TimingWheel): void => {
    wheels = new Wheels(wheel, kernel, report);
  };
  const onEvent = (event: ClientEvent): void => {
    if (event.type === 'lock.renewed') report({ type: 'renewed', lock: event.lock });
    if (event.type === 'lock.lost') report({ type: 'lost', lock: event.lock });
  };
  const connecting = Redisson.connect(
    { url: `redis://${address}`, onEvent },
    { ...ports, clock: { ...ports.clock, setTimer }, onWheel },
  );
  kernel.wakeAsyncCode();
  await kernel.runUntil(kernel.nowMs, drain);
  return { redisson: await connecting, wheels: wheels as Wheels };
}
