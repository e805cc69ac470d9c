const { port1, port2 } = new MessageChannel();

/** Unlike the scheduler, it also lets in the messages that wait. */
export function messageSelf(): Promise<void> {
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}

/**
 * Lets promise callbacks run, which a run does thousands of times: timers are clamped to 4 ms.
 * The scheduler takes half the time of a message, but Safari has none.
 */
export const drain = 'scheduler' in self ? scheduler.yield.bind(scheduler) : messageSelf;
