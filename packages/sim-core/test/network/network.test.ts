import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { SimEvent, TraceEvent } from '../../src/events/index.ts';
import { Kernel } from '../../src/kernel/kernel.ts';
import { Process } from '../../src/network/host.ts';
import { Network } from '../../src/network/network.ts';
import { RespClient } from '../../src/network/resp-client.ts';
import type { Socket } from '../../src/network/socket.ts';

const ADDRESS = '127.0.0.1:7000';

/** A client host and a server host. Each end logs what it hears. */
function twoHosts({ seed = 1, jitterMs = 0 } = {}) {
  const kernel = new Kernel<SimEvent>(seed);
  const events: TraceEvent[] = [];
  kernel.trace.read((event) => events.push(event));
  const network = new Network(kernel, { latencyMs: 1, jitterMs });
  const client = new Process(network.addHost('client', 'app'));
  const server = new Process(network.addHost('server', 'node'));
  const clientHeard: (number | string)[] = [];
  const serverHeard: (number | string)[] = [];
  const sockets: { near?: Socket<number, number>; far?: Socket<number, number> } = {};
  network.listen<number, number>(server, ADDRESS, (socket) => {
    sockets.far = socket;
    socket.listener = { onMessage: (body) => serverHeard.push(body), onClose: () => serverHeard.push('closed') };
  });
  const dial = () =>
    network.connect<number, number>(client, ADDRESS, {
      onOpen: (socket) => {
        sockets.near = socket;
        clientHeard.push('open');
      },
      onMessage: (body) => clientHeard.push(body),
      onRefused: () => clientHeard.push('refused'),
      onClose: () => clientHeard.push('closed'),
    });
  const send = (body: number, from: 'near' | 'far' = 'near') =>
    sockets[from]?.send(body, { kind: 'ack', offset: body });
  return { kernel, events, network, client, server, clientHeard, serverHeard, sockets, dial, send };
}

function connected(options?: Parameters<typeof twoHosts>[0]) {
  const pair = twoHosts(options);
  pair.dial();
  pair.kernel.advance(100);
  pair.clientHeard.length = 0;
  return pair;
}

describe('connecting', () => {
  test('takes a round trip', () => {
    const { kernel, dial, clientHeard } = twoHosts();
    dial();
    kernel.advance(1.999);
    expect(clientHeard).toEqual([]);
    kernel.advance(0.001);
    expect(clientHeard).toEqual(['open']);
  });

  test('is refused once the listener has crashed', () => {
    const { kernel, dial, server, clientHeard } = twoHosts();
    server.crash();
    dial();
    kernel.advance(2);
    expect(clientHeard).toEqual(['refused']);
  });

  test('hangs while the link is cut', () => {
    const { kernel, network, dial, clientHeard } = twoHosts();
    const undo = network.cut('server', 'client');
    dial();
    kernel.advance(1000);
    expect(clientHeard).toEqual([]);
    undo();
    kernel.advance(1);
    expect(clientHeard).toEqual(['open']);
  });

  test('succeeds while the listener is paused, which reads later', () => {
    const { kernel, dial, send, server, clientHeard, serverHeard } = twoHosts();
    const resume = server.pause();
    dial();
    kernel.advance(2);
    send(1);
    kernel.advance(10);
    expect([clientHeard, serverHeard]).toEqual([['open'], []]);
    resume();
    kernel.advance(0);
    expect(serverHeard).toEqual([1]);
  });

  test('cancelled half-way leaves no open socket behind', () => {
    const { kernel, dial, clientHeard, serverHeard } = twoHosts();
    const attempt = dial();
    kernel.advance(1.5);
    attempt.cancel();
    kernel.advance(10);
    expect([clientHeard, serverHeard]).toEqual([[], ['closed']]);
  });

  test('during set-up takes no time and leaves no trace', () => {
    const { kernel, network, dial, send, events, serverHeard } = twoHosts();
    network.setUp(dial);
    network.setUp(() => send(1));
    expect([kernel.nowMs, serverHeard, events]).toEqual([0, [1], []]);
  });
});

describe('a connection', () => {
  test('delivers everything once and in order, through any jitter, cuts and pauses', () => {
    const action = fc.oneof(
      fc.constantFrom('send', 'cut', 'pause', 'undo', 'heal'),
      fc.double({ min: 0, max: 3, noNaN: true }),
    );
    const property = fc.property(fc.nat(), fc.array(action, { size: 'large' }), (seed, actions) => {
      const { kernel, network, server, send, serverHeard } = connected({ seed, jitterMs: 5 });
      const sent: number[] = [];
      const undos: (() => void)[] = [];
      for (const next of actions) {
        if (typeof next === 'number') kernel.advance(next);
        else if (next === 'send') send(sent.push(sent.length) - 1);
        else if (next === 'cut') undos.push(network.cut('client', 'server'));
        else if (next === 'pause') undos.push(server.pause());
        else if (next === 'heal') network.heal('client', 'server');
        else undos.shift()?.();
      }
      for (const undo of undos) undo();
      kernel.advance(20);
      expect(serverHeard).toEqual(sent);
    });
    fc.assert(property, { seed: 1 });
  });

  test('is stalled one way by a cut, even for what was in flight', () => {
    const { kernel, network, send, serverHeard, clientHeard } = connected();
    send(1);
    network.cut('client', 'server');
    send(2, 'far');
    kernel.advance(1000);
    expect([serverHeard, clientHeard]).toEqual([[], [2]]);
  });

  test('stays cut until every cut is undone, and undoing one twice counts once', () => {
    const { kernel, network, send, serverHeard, events } = connected();
    const [first, second] = [network.cut('client', 'server'), network.cut('client', 'server')];
    send(1);
    first();
    first();
    kernel.advance(10);
    expect(serverHeard).toEqual([]);
    second();
    kernel.advance(10);
    expect(serverHeard).toEqual([1]);
    expect(events.map(({ type }) => type).filter((type) => type.startsWith('link'))).toEqual([
      'link.cut',
      'link.healed',
    ]);
  });

  test('is not healed by the undo of a cut that was healed before', () => {
    const { kernel, network, send, serverHeard } = connected();
    const stale = network.cut('client', 'server');
    network.heal('client', 'server');
    network.cut('client', 'server');
    stale();
    send(1);
    kernel.advance(10);
    expect(serverHeard).toEqual([]);
  });

  test('brings what was sent before a crash, then closes', () => {
    const { kernel, client, send, serverHeard } = connected();
    send(1);
    client.crash();
    send(2);
    kernel.advance(1);
    expect(serverHeard).toEqual([1, 'closed']);
  });

  test('loses what a cut held up if the sender crashes meanwhile', () => {
    const { kernel, network, client, send, serverHeard } = connected();
    const undo = network.cut('client', 'server');
    send(1);
    client.crash();
    kernel.advance(10);
    undo();
    kernel.advance(10);
    expect(serverHeard).toEqual(['closed']);
  });

  test('tells an end that has closed nothing more', () => {
    const { kernel, sockets, send, clientHeard } = connected();
    send(1, 'far');
    sockets.near?.close();
    kernel.advance(10);
    expect([clientHeard, sockets.far?.isOpen]).toEqual([[], false]);
  });

  test('names the sending as the cause of a delivery, also after a stall', () => {
    const { kernel, network, send, events } = connected();
    const undo = network.cut('client', 'server');
    send(1);
    kernel.advance(50);
    undo();
    kernel.advance(1);
    const sent = events.find(({ type }) => type === 'message.sent');
    expect(events.at(-1)).toMatchObject({ type: 'message.delivered', message: sent?.id, cause: sent?.id, at: 151 });
  });
});

describe('a process', () => {
  test('runs its timers late after a pause, unless they were cancelled meanwhile', () => {
    const { kernel, server } = twoHosts();
    const ran: [string, number][] = [];
    const resume = server.pause();
    server.after(1, () => ran.push(['kept', kernel.nowMs]));
    const dropped = server.after(2, () => ran.push(['dropped', kernel.nowMs]));
    kernel.advance(10);
    dropped.cancel();
    resume();
    kernel.advance(0);
    expect(ran).toEqual([['kept', 10]]);
  });

  test('ticks once for a whole pause, and never after a crash', () => {
    const { kernel, server } = twoHosts();
    let ticks = 0;
    server.every(100, () => ticks++);
    kernel.advance(1000);
    const resume = server.pause();
    kernel.advance(1000);
    resume();
    kernel.advance(0);
    expect(ticks).toBe(11);
    server.crash();
    kernel.advance(1000);
    expect(ticks).toBe(11);
  });
});

test('a RESP client answers each command with nothing when its connection is refused', () => {
  const { kernel, network, client } = twoHosts();
  const heard: unknown[] = [];
  const connection = new RespClient(network, client, '127.0.0.1:7999', { onClose: (reason) => heard.push(reason) });
  connection.send([['PING'], ['PING']], (reply, index) => heard.push([index, reply]));
  kernel.advance(10);
  expect(heard).toEqual(['refused', [0, undefined], [1, undefined]]);
});
