import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadLuaEngine, parseScenario, resolveScenario, type TraceEvent } from '../../src/index.ts';
import { type LiveNode, LiveWorld } from '../../src/live/index.ts';
import { encodeReply } from '../../src/resp/wire-encoder.ts';
import { WIRE_LIMITS } from '../../src/resp/wire-limits.ts';
import { Keyspace } from '../../src/store/keyspace.ts';

const lua = await loadLuaEngine();

function serve(kind: string) {
  const nodes = new Map<string, LiveNode>();
  const events: TraceEvent[] = [];
  const { kernel } = new LiveWorld(resolveScenario(parseScenario(`topology: { kind: ${kind} }`)), {
    lua,
    firstPort: 9000,
    wallMs: 1_700_000_000_000,
    onStart: (node) => nodes.set(node.name, node),
    onEvent: (event) => events.push(event),
    onStep: () => {},
  });
  const connect = (name: string) => {
    let unread = '';
    const wire = {
      get unsentBytes() {
        return unread.length;
      },
      write(bytes: string) {
        unread += bytes;
      },
      end: vi.fn(),
      drop: vi.fn(),
      reportBug: vi.fn(),
    };
    const connection = nodes.get(name)?.accept(wire);
    const send = (bytes: string) => connection?.receive(bytes);
    const read = () => {
      const bytes = unread;
      unread = '';
      return bytes;
    };
    const call = (...argv: string[]) => {
      send(encodeReply(argv, 2));
      return read();
    };
    return { wire, send, read, call };
  };
  const timesOf = (type: string) => events.filter((event) => event.type === type).map(({ at }) => at);
  return { kernel, events, connect, timesOf };
}

describe('a real connection', () => {
  test('is answered at once, with the given ports and clock', () => {
    const client = serve('cluster').connect('A');
    expect(client.call('GET', 'foo')).toBe('-MOVED 12182 127.0.0.1:9002\r\n');
    expect(client.call('TIME')).toContain('1700000000');
  });

  test('makes no event for a command, its key or its replication', () => {
    const { kernel, events, connect } = serve('replication');
    const before = events.length;
    connect('M').call('SET', 'a', '1');
    kernel.advance(5);
    expect(connect('R1').call('GET', 'a')).toBe('$1\r\n1\r\n');
    expect(events.slice(before).filter(({ type }) => /^(message|command|key)\./.test(type))).toEqual([]);
  });

  test('keeps a pipeline waiting behind a blocked command', () => {
    const { kernel, connect } = serve('standalone');
    const waiter = connect('M');
    waiter.send('BLPOP queue 0\r\nPING\r\n');
    expect(waiter.read()).toBe('');
    connect('M').call('RPUSH', 'queue', 'a');
    kernel.advance(0);
    expect(waiter.read()).toBe('*2\r\n$5\r\nqueue\r\n$1\r\na\r\n+PONG\r\n');
  });

  test('is closed when it leaves too much unread, and sooner as a subscriber', () => {
    const { connect } = serve('standalone');
    const [writer, reader, subscriber] = [connect('M'), connect('M'), connect('M')];
    const value = 'x'.repeat(2 ** 20);
    subscriber.call('SUBSCRIBE', 'news');
    const receivers = Array.from({ length: 33 }, () => writer.call('PUBLISH', 'news', value));
    expect([receivers[30], receivers[32]]).toEqual([':1\r\n', ':0\r\n']);
    writer.call('SET', 'big', value);
    reader.send('GET big\r\n'.repeat(255));
    expect(reader.wire.drop).not.toHaveBeenCalled();
    reader.send('GET big\r\n'.repeat(2));
    writer.call('MGET', ...Array(600).fill('big'));
    for (const { wire } of [writer, reader, subscriber]) expect(wire.drop.mock.calls).toEqual([['output']]);
  });

  test('is closed when it sends too much while blocked', () => {
    const { send, wire } = serve('standalone').connect('M');
    send('BLPOP queue 0\r\n');
    const chunk = 'x'.repeat(WIRE_LIMITS.inputBytes / 256);
    for (let count = 0; count <= 256; count++) send(chunk);
    expect(wire.drop.mock.calls).toEqual([['input']]);
  });

  test('cannot become a replica', () => {
    expect(serve('standalone').connect('M').call('PSYNC', '?', '-1')).toContain('only simulated replicas');
  });

  test('reports a bug in a command, and the node goes on with its clock and its stream', () => {
    const { kernel, connect } = serve('replication');
    const [victim, other] = [connect('M'), connect('M')];
    const bug = new TypeError('a bug');
    const fault = vi.spyOn(Keyspace.prototype, 'size', 'get').mockImplementation(() => {
      throw bug;
    });
    onTestFinished(() => fault.mockRestore());
    expect(victim.call('DBSIZE')).toMatch(/^-ERR Slotscope failed/);
    fault.mockRestore();
    expect(victim.wire.reportBug).toHaveBeenCalledWith(bug);
    expect(victim.wire.end).toHaveBeenCalledOnce();
    other.call('SET', 'a', '1', 'PX', '100');
    kernel.advance(10);
    expect(connect('R1').call('EXISTS', 'a')).toBe(':1\r\n');
    kernel.advance(100);
    expect(other.call('EXISTS', 'a')).toBe(':0\r\n');
  });
});

describe('SLOTSCOPE', () => {
  test.each([
    [['crash: B, for: 5s']],
    [['crash:', 'b,', 'for:', '5s']],
    [['{ crash: B, for: 5s }']],
    [['- { crash: B, for: 5s }']],
    [['crash: B\nfor: 5s\n']],
    [['{"crash":"B","for":"5s"}']],
  ])('takes %j', (words) => {
    const { kernel, connect, timesOf } = serve('cluster');
    kernel.advance(100);
    expect(connect('A').call('SLOTSCOPE', ...words)).toBe('+OK\r\n');
    kernel.advance(5000);
    expect([timesOf('node.crashed'), timesOf('node.started').at(-1)]).toEqual([[100], 5100]);
  });

  test('counts "at" and "until" from now', () => {
    const { kernel, connect, timesOf } = serve('sentinel');
    kernel.advance(1000);
    connect('S1').call('SLOTSCOPE', 'restart: R1, at: 1s, every: 1s, until: 2s');
    kernel.advance(5000);
    expect(timesOf('node.crashed')).toEqual([2000, 3000]);
  });

  test("can wait for a real client's write", () => {
    const { kernel, connect, timesOf } = serve('standalone');
    const client = connect('M');
    client.call('SLOTSCOPE', 'crash: M, after: { event: key.written, key: order }');
    kernel.advance(50);
    client.call('SET', 'order', '1');
    kernel.advance(50);
    expect(timesOf('node.crashed')).toEqual([50]);
  });

  test('knows the nodes that have joined', () => {
    const client = serve('standalone').connect('M');
    expect([client.call('SLOTSCOPE', 'join: N'), client.call('SLOTSCOPE', 'crash: n')]).toEqual(['+OK\r\n', '+OK\r\n']);
    expect(client.call('SLOTSCOPE', 'join: N')).toContain('A node is already called "N"');
  });

  test.each([
    ['crash: X', 'Unknown node or app "X"'],
    ['carsh: M', 'Did you mean "crash"?'],
    ['crash: M, for: 5', 'it has no unit'],
    ['crash:M', 'with a plain colon and a space after it'],
    ['migrate: { slots: 1, to: M }', 'Only a cluster has slots.'],
    ['crash: [M', 'Not valid YAML'],
    ['crash M', 'Write one step as YAML'],
    ['', 'Write one step as YAML'],
    ['\xff', 'not UTF-8'],
  ])('refuses %j', (text, message) => {
    const reply = serve('standalone').connect('M').call('SLOTSCOPE', text);
    expect([reply.slice(0, 4), reply]).toEqual(['-ERR', expect.stringContaining(message)]);
  });
});
