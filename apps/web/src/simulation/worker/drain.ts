const { port1, port2 } = new MessageChannel();

/** A message to oneself is the quickest way to let promise callbacks run: timers are clamped to 4 ms. */
export function drain(): Promise<void> {
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}
