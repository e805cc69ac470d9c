import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { ask, ROOT, runProgram } from './support/programs.ts';
import { freePort, LOOPBACK, startRedis } from './support/redis-server.ts';
import { RespConnection } from './support/resp-connection.ts';
import { exchange, MAIN, test } from './support/served.ts';
import { until } from './support/until.ts';

const STANDALONE = ['--topology', 'standalone'];

describe.concurrent('slotscope serve', () => {
  test('passes every recorded conversation', async ({ serveWith }) => {
    const { port } = await serveWith(...STANDALONE);
    const recordings = join(ROOT, 'packages/sim-core/test/conformance/recordings');
    const args = [join(recordings, 'replay.mjs'), '--port', port, join(recordings, 'commands.jsonl')];
    const { output } = await runProgram(process.execPath, args);
    expect(output).toContain('449 passed, 0 failed');
  });

  test('answers malformed frames as a real server does, and goes on serving others', async ({ serveWith }) => {
    const [served, real] = await Promise.all([serveWith(...STANDALONE), startRedis()]);
    const bystander = new RespConnection(served.port);
    const pieces = [
      ...['*1\r\n', '*2\r\n', '*0\r\n', '*-1\r\n', '*', '$', '$4\r\n', '$-1\r\n', '$04\r\n', '*+1\r\n', '$0\r\n'],
      ...['PING', 'ECHO', 'ECHO ', '\r\n', '\n', '\r', ' ', '\t', '\v', '"', "'", '\\', '\\x41', '\\n', 'a', '\xff'],
      ...['*99999999999\r\n', '$99999999999\r\n', '*-99999999999999999999\r\n', '*2\r\n$4\r\nECHO\r\n', 'PING\r\n'],
    ];
    const frames = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 9, size: 'max' });
    const inputs = [
      ...fc.sample(frames, { seed: 1, numRuns: 600 }).map((parts) => `${parts.join('')}\r\n`),
      ...['', '*', '*1\r\n$'].map((start) => start + '1'.repeat(64 * 1024 + 1 - start.replace('*1\r\n', '').length)),
      'POST / HTTP/1.1\r\nHost: localhost\r\n\r\nSET stolen 1\r\n',
      'Host: localhost\r\nSET stolen 1\r\n',
    ];
    try {
      for (const input of inputs) {
        const [ours, theirs] = await Promise.all([exchange(served.port, input), exchange(real.port, input)]);
        expect(ours, JSON.stringify(input.slice(0, 200))).toBe(theirs);
      }
      expect(await bystander.call(['EXISTS', 'stolen'])).toBe(0);
    } finally {
      bystander.close();
      await real.stop();
    }
  });

  test('keeps the real time', async ({ serveWith }) => {
    const { port } = await serveWith(...STANDALONE);
    const beforeSeconds = Math.floor(Date.now() / 1000) - 1;
    const seconds = Number.parseInt(await ask(port, 'TIME'), 10);
    expect(seconds).toBeGreaterThanOrEqual(beforeSeconds);
    expect(seconds).toBeLessThanOrEqual(Date.now() / 1000 + 1);
    await ask(port, 'SET', 'brief', 1, 'PXAT', Date.now() + 300);
    await ask(port, 'SET', 'lasting', 1, 'EXAT', seconds + 1000);
    await until('one key has expired', async () => (await ask(port, 'KEYS', '*')) === 'lasting');
  });

  test('resets and refuses while a node is down, keeps silent while it is frozen, and adds ports', async ({
    serveWith,
  }) => {
    const served = await serveWith('--topology', 'replication');
    const { port } = served;
    const socket = connect({ host: LOOPBACK, port: port + 1 });
    socket.write('PING\r\n');
    await once(socket, 'data');
    const reset = once(socket, 'error');
    expect(await ask(port, 'SLOTSCOPE', 'crash:', 'R1')).toBe('OK');
    expect((await reset)[0].code).toBe('ECONNRESET');
    expect(await ask(port + 1, 'PING')).toContain('Connection refused');
    await ask(port, 'SLOTSCOPE', 'restart: R1');
    expect(await ask(port + 1, 'ROLE')).toContain(`slave\n127.0.0.1\n${port}`);

    expect(await ask(port + 2, 'SLOTSCOPE', 'freeze: R2')).toBe('OK');
    const answer = exchange(port + 2, 'PING\r\n');
    expect(await Promise.race([answer, sleep(300, 'silence')])).toBe('silence');
    await ask(port, 'SLOTSCOPE', 'thaw: R2');
    expect(await answer).toBe('+PONG\r\n');

    await ask(port, 'SLOTSCOPE', 'join: R3, replicaOf: M');
    expect(await ask(port + 3, 'INFO', 'replication')).toContain(`master_port:${port}`);
    expect(await ask(port, 'SLOTSCOPE', 'crash: M, for: 200ms')).toBe('OK');
    await until('the story tells of it', () => /M +crashes.*M +starts again/s.test(served.output));
  });

  test('plays the apps and steps of a file', async ({ serve }) => {
    const served = await serve(`
      topology: { kind: standalone }
      apps: { worker: {} }
      steps: [{ app: worker, lock: stock, hold: 1h }]`);
    await until('the story tells of the lock', () => /worker +gets stock/.test(served.output));
    expect(await ask(served.port, 'TYPE', 'stock')).toBe('hash');
  });

  test('never dials an address outside the simulation', async ({ serveWith }) => {
    let visits = 0;
    const outsidePort = await freePort();
    const outside = createServer(() => visits++).listen(outsidePort, LOOPBACK);
    const [lone, cluster] = await Promise.all([serveWith(...STANDALONE), serveWith()]);
    await ask(lone.port, 'SET', 'key', 1);
    expect(await ask(lone.port, 'MIGRATE', LOOPBACK, outsidePort, 'key', 0, 100)).toContain('IOERR');
    expect(await ask(lone.port, 'REPLICAOF', LOOPBACK, outsidePort)).toBe('OK');
    expect(await ask(cluster.port, 'CLUSTER', 'MEET', LOOPBACK, outsidePort, outsidePort)).toBe('OK');
    await sleep(1200);
    outside.close();
    expect(visits).toBe(0);
  });

  test.for(['SIGINT', 'SIGTERM'] as const)(
    'ends cleanly on %s, with a client connected',
    async (signal, { serveWith }) => {
      const served = await serveWith(...STANDALONE);
      const socket = connect({ host: LOOPBACK, port: served.port }).on('error', () => {});
      socket.write('PING\r\nBLPOP queue 0\r\n');
      await once(socket, 'data');
      expect(await served.stop(signal)).toBe(0);
    },
  );

  test('refuses a busy port, and leaves nothing listening', async ({ serveWith }) => {
    const { port } = await serveWith(...STANDALONE);
    const { code, output } = await runProgram(process.execPath, [MAIN, 'serve', '--port', port - 1]);
    expect(output).toBe(
      `slotscope: B cannot listen on 127.0.0.1:${port}: the port is in use. Choose another first port with --port.\n`,
    );
    expect(code).toBe(2);
  });

  test.each([
    [['--port', '0'], '--port takes a whole number from 1 to 65535, not "0".'],
    [['--port', '60000'], '--port can be at most 55530 here'],
    [['--topology', 'ring'], '--topology takes cluster, sentinel, replication, standalone or independent'],
    [['--topology', 'cluster', 'a.yaml'], 'Give --topology or a file, not both.'],
  ])('refuses %j', async (args, message) => {
    const result = await runProgram(process.execPath, [MAIN, 'serve', ...args]);
    expect(result).toEqual({ code: 2, output: expect.stringContaining(message) });
  });
});
