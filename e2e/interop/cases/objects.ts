import { bytesCodec, type Codec, jsonCodec, numberCodec, stringCodec } from 'redisson-ts';
import { expect } from 'vitest';
import { until } from '../../real/support/until.ts';
import { interop, MS, PATIENCE_MS } from '../support/both-sides.ts';
import type { Java } from '../support/java.ts';

interface Sample {
  codec: Codec<unknown>;
  value: unknown;
  /** The value as a Java expression, and as the peer reports it. */
  inJava(toolbox: Java): unknown;
  fromJava: unknown;
}

const TEXT = 'pêches, 梨 and 🍐\n"quoted"';
const ORDER = { item: TEXT, count: 3, price: 0.25, tags: ['ripe', null], isPaid: true };
const BYTES = Uint8Array.of(0, 255, 13, 10, 128);
const BASE64 = Buffer.from(BYTES).toString('base64');
const DELAY_MS = 300;

const SAMPLES: Record<string, Sample> = {
  string: { codec: stringCodec, value: TEXT, inJava: () => TEXT, fromJava: TEXT },
  number: { codec: numberCodec, value: -1.5e-9, inJava: () => -1.5e-9, fromJava: -1.5e-9 },
  bytes: { codec: bytesCodec, value: BYTES, inJava: (toolbox) => toolbox.parseBase64(BASE64), fromJava: BASE64 },
  json: {
    codec: jsonCodec(),
    value: ORDER,
    inJava: (toolbox) => toolbox.parseJson(JSON.stringify(ORDER)),
    fromJava: ORDER,
  },
};

for (const [kind, { codec, value, inJava, fromJava }] of Object.entries(SAMPLES)) {
  interop(`a bucket and a queue carry ${kind} both ways`, async ({ node, java, toolbox, name }) => {
    const javaBucket = java.getBucket(name, toolbox.codec(kind));
    await node.getBucket(name, codec).set(value);
    expect(await javaBucket.getAndDelete()).toEqual(fromJava);
    await javaBucket.set(inJava(toolbox));
    expect(await node.getBucket(name, codec).getAndDelete()).toEqual(value);

    const javaQueue = java.getQueue(name, toolbox.codec(kind));
    await node.getQueue(name, codec).add(value);
    expect(await javaQueue.poll()).toEqual(fromJava);
    await javaQueue.add(inJava(toolbox));
    expect(await node.getQueue(name, codec).poll()).toEqual(value);
  });

  interop(`a topic carries ${kind} both ways`, async ({ node, java, toolbox, name }) => {
    const [ofNode, ofJava] = [node.getTopic(name, codec), java.getTopic(name, toolbox.codec(kind))];
    const heard: unknown[] = [];
    await ofNode.addListener((message) => heard.push(message));
    await toolbox.inbox(ofJava).clear();
    await ofNode.publish(value);
    await ofJava.publish(inJava(toolbox));
    for (const _ of ['Node', 'Java']) expect(await toolbox.inbox(ofJava).poll(PATIENCE_MS, MS)).toEqual(fromJava);
    await until('Node has heard both', () => heard.length === 2);
    expect(heard).toEqual([value, value]);
  });
}

interop('a map has the same keys on both sides, as text and as JSON', async ({ node, java, toolbox, name }) => {
  const [ofNode, ofJava] = [node.getMap(name), java.getMap(name)];
  await ofNode.put(TEXT, 'from Node');
  expect(await ofJava.put(TEXT, 'from Java')).toBe('from Node');
  expect(await ofNode.readAllMap()).toEqual(new Map([[TEXT, 'from Java']]));

  const orders = node.getMap(`${name}:json`, jsonCodec(), jsonCodec());
  const javaOrders = java.getMap(`${name}:json`, toolbox.codec('json'));
  await orders.put('first', ORDER);
  await javaOrders.put('second', javaOrders.get('first'));
  expect(await orders.get('second')).toEqual(ORDER);
});

interop('buckets in several slots are set by one side and read by the other', async ({ node, java, toolbox, name }) => {
  const entries = Object.fromEntries(['a', 'b', 'c', 'd'].map((letter) => [`${name}:${letter}`, letter]));
  await java.getBuckets().set(toolbox.parseJson(JSON.stringify(entries)));
  expect(Object.fromEntries(await node.getBuckets().get(Object.keys(entries)))).toEqual(entries);
  await node.getBuckets().set(new Map(Object.keys(entries).map((key) => [key, key])));
  for (const key of Object.keys(entries)) expect(await java.getBucket(key).get()).toBe(key);
});

interop('an atomic long is exact beyond 2^53', async ({ node, java, name }) => {
  await node.getAtomicLong(name).set(2n ** 62n);
  expect(await java.getAtomicLong(name).incrementAndGet().toString()).toBe(String(2n ** 62n + 1n));
  expect(await node.getAtomicLong(name).incrementAndGet()).toBe(2n ** 62n + 2n);
});

interop('a put on one side wakes a take on the other', async ({ node, java, name, expectWoken }) => {
  const [ofNode, ofJava] = [node.getBlockingQueue(name), java.getBlockingQueue(name)];
  expect(await expectWoken(ofNode.take(), () => ofJava.put('from Java'), 'other')).toBe('from Java');
  expect(await expectWoken(ofJava.take(), () => ofNode.put('from Node'), 'other')).toBe('from Node');
});

interop('Java delivers what Node delayed', async ({ node, java, name, expectWoken }) => {
  const delayed = node.getDelayedQueue(node.getBlockingQueue(name));
  delayed.destroy();
  const javaDelayed = java.getDelayedQueue(java.getBlockingQueue(name));
  await delayed.offer('much later', PATIENCE_MS);
  expect(await javaDelayed.readAll()).toEqual(['much later']);
  const taking = java.getBlockingQueue(name).take();
  expect(await expectWoken(taking, () => delayed.offer(TEXT, DELAY_MS), 'other')).toBe(TEXT);
  expect(await javaDelayed.remove('much later')).toBe(true);
  expect(await delayed.size()).toBe(0);
});

interop('Node delivers what Java delayed', async ({ node, java, toolbox, name, expectWoken }) => {
  const delayed = node.getDelayedQueue(node.getBlockingQueue(name));
  const javaDelayed = toolbox.offerOnly(java, name);
  await javaDelayed.offer('much later', PATIENCE_MS, MS);
  expect(await delayed.readAll()).toEqual(['much later']);
  const taking = node.getBlockingQueue(name).take();
  expect(await expectWoken(taking, () => javaDelayed.offer(TEXT, DELAY_MS, MS), 'other')).toBe(TEXT);
  expect(await delayed.remove('much later')).toBe(true);
  expect(await javaDelayed.size()).toBe(0);
});
