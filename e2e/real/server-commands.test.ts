import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Argv } from '../../packages/sim-core/src/resp/reply.ts';
import { type TypedReply, toResp2 } from '../../packages/sim-core/src/resp/typed-reply.ts';
import { STANDALONE, splitLine, World } from '../../packages/sim-core/test/support/world.ts';
import { useModelledRedis } from './support/modelled-redis.ts';
import { SimulatedConnection } from './support/simulated-connection.ts';

const redis = useModelledRedis();

interface Line {
  write(...commands: Argv[]): void;
  readTyped(): Promise<TypedReply>;
}

function simulatedNode(): () => Line {
  const world = new World(STANDALONE);
  return () => new SimulatedConnection(world, 'M');
}

/** What differs between any two servers, and what CLIENT LIST tells of buffers. */
const masked = (reply: TypedReply) =>
  JSON.stringify(reply)
    .replace(/"id",\d+/, '"id"')
    .replace(/\b(id|l?addr|age|idle)=\S+/g, '$1')
    .replace(/ (fd|qbuf|qbuf-free|\w+-mem|rb[sp]|obl|oll|omem|events)=\S*/g, '')
    .replace(/usec=\d+,usec_per_call=[\d.]+/g, 'usec');

/**
 * Steps are parted by a semicolon or a new line. `b:` sends on the second connection, whose id is `<b>`.
 * A step that ends in `&` does not wait for a reply, and `read` takes the next one.
 */
async function converse(script: string, connect: () => Line) {
  const [a, b] = [connect(), connect()];
  b.write(['CLIENT', 'ID']);
  const id = String(await b.readTyped());
  const heard: string[] = [];
  for (const step of script.trim().split(/\s*[;\n]\s*/)) {
    const line = step.startsWith('b:') ? b : a;
    const command = step.replace(/^b: | &$/g, '').replace('<b>', id);
    if (command !== 'read') line.write(splitLine(command));
    if (step.endsWith('&')) await sleep(30);
    else heard.push(`${step} => ${masked(await line.readTyped())}`);
  }
  return heard;
}

test.each([
  [
    'HELLO',
    `HELLO; HELLO 1; HELLO 4; HELLO x; HELLO 3 x; HELLO 3 AUTH a; HELLO 3 SETNAME "a b"; HELLO 3 AUTH nobody x; GET none
    HELLO 3 SETNAME one AUTH default any; CLIENT GETNAME; HELLO; GET none; CONFIG GET hz; CONFIG GET none; INFO cluster
    PUBSUB NUMSUB a b; PUBSUB SHARDNUMSUB a; SCRIPT EXISTS a; CLIENT INFO; SELECT 3; CLIENT NO-EVICT on; RESET; CLIENT INFO`,
  ],
  [
    'passwords',
    `AUTH x; AUTH default x; AUTH nobody x; AUTH a b c; CONFIG SET requirepass secret; CONFIG GET requirepass; b: PING
    b: RESET; b: PING; b: nothing; b: GET; b: MULTI; b: EXEC; b: HELLO 3; b: AUTH wrong; b: HELLO 3 AUTH default wrong
    b: AUTH secret; b: AUTH wrong; b: PING; b: RESET; b: HELLO 3 AUTH default secret; b: RESET
    CONFIG SET requirepass ""; b: PING`,
  ],
  [
    'subscribers',
    `SUBSCRIBE a b; read; PSUBSCRIBE a*; SSUBSCRIBE a; GET a; PING; PING x; HELLO 3; b: PUBLISH a 1; read; read
    b: SPUBLISH a 2; read; b: PUBSUB NUMPAT; b: PUBSUB SHARDCHANNELS; b: PUBSUB CHANNELS a*; b: PUBSUB CHANNELS a b
    b: CLIENT LIST TYPE pubsub; RESET; UNSUBSCRIBE; PUNSUBSCRIBE; SUNSUBSCRIBE; HELLO 3; UNSUBSCRIBE; SUBSCRIBE a
    GET a; PING; b: PUBLISH a 3; read; UNSUBSCRIBE b; UNSUBSCRIBE
    MULTI; SUBSCRIBE a; EXEC; RESET`,
  ],
  [
    'CLIENT',
    `CLIENT SETINFO lib-name x; CLIENT LIST x; CLIENT LIST TYPE x; CLIENT LIST ID x; CLIENT LIST ID 999999; CLIENT NO-EVICT x
    b: WATCH k; b: MULTI; b: GET k; SET k 1; CLIENT LIST ID <b>; b: EXEC; DEL k
    b: BLPOP k 0 &; CLIENT LIST ID <b>; CLIENT UNBLOCK <b>; b: read; CLIENT UNBLOCK <b>; RPUSH k 1; LPOP k
    b: BLMOVE k l LEFT LEFT 0 &; CLIENT UNBLOCK <b> ERROR; b: read; b: WAIT 1 0 &; CLIENT UNBLOCK <b> TIMEOUT; b: read
    CLIENT UNBLOCK x; CLIENT UNBLOCK 1 x; CLIENT UNBLOCK 1 error x; CLIENT PAUSE x; CLIENT PAUSE -1; CLIENT PAUSE 1 x
    CLIENT PAUSE 9000 WRITE; b: INCR n &; GET n; EVAL_RO "return 1" 0; CLIENT UNPAUSE; b: read; CLIENT PAUSE 20; DEL n
    CLIENT REPLY x; CLIENT REPLY SKIP &; ECHO 1 &; ECHO 2; CLIENT REPLY OFF &; ECHO 3 &; CLIENT REPLY SKIP &; CLIENT REPLY ON
    CLIENT REPLY OFF &; RESET; CLIENT KILL a:1; CLIENT KILL ADDR a:1; CLIENT KILL LADDR a:1; CLIENT KILL USER x
    CLIENT KILL ID 0; CLIENT KILL ID <b> x; CLIENT KILL SKIPME x; CLIENT KILL TYPE x; CLIENT KILL ID <b> TYPE pubsub
    CLIENT KILL ID <b> USER default TYPE normal`,
  ],
  [
    'COMMAND',
    `COMMAND INFO none; COMMAND DOCS none; COMMAND x; COMMAND LIST x; COMMAND LIST FILTERBY x y; COMMAND LIST FILTERBY pattern
    COMMAND LIST FILTERBY PATTERN GETR*; COMMAND LIST FILTERBY MODULE x; COMMAND GETKEYS none a; COMMAND GETKEYS ping a
    COMMAND GETKEYS get a b; COMMAND GETKEYS mset a 1 b 2; COMMAND GETKEYS eval s 2 a b c; COMMAND GETKEYS eval s 0
    COMMAND GETKEYS eval s 9 a; COMMAND GETKEYS zunionstore d 2 a b; COMMAND GETKEYS lmpop x a left; COMMAND GETKEYS get
    COMMAND GETKEYS object encoding a; COMMAND GETKEYS sort a store b; COMMAND GETKEYS spublish a b; COMMAND GETKEYS blpop a b 0`,
  ],
  [
    'counters of INFO',
    `CONFIG RESETSTAT; SET k x; INCR k; INCR; nothing; LPUSH k 1; DEL k; INFO errorstats; CONFIG SET databases 2; CONFIG RESETSTAT
    INFO commandstats; CONFIG GET cluster-enabled; CONFIG SET cluster-enabled yes`,
  ],
  [
    'scripts',
    `EVAL "redis.setresp()" 0; EVAL "redis.setresp(4)" 0; EVAL "redis.set_repl()" 0; EVAL "redis.set_repl(4)" 0; SCRIPT KILL
    EVAL "return cmsgpack.pack()" 0; EVAL "return cmsgpack.unpack('\\\\193')" 0; EVAL "return cmsgpack.unpack_one('a',2)" 0
    EVAL "table.sort({1,'a'})" 0; EVAL "table.sort({1,2},function() error('x') end)" 0; EVAL "table.sort(1)" 0
    EVAL "return table.concat({{}})" 0; EVAL "return ('a'):rep()" 0; EVAL "return ('a'):gsub('a',true)" 0
    EVAL "return ('a'):gsub('a',{a={}})" 0; EVAL "return string.find()" 0; EVAL "return {table.remove({1,2},1),table.maxn({[9]=1})}" 0
    EVAL "return {string.gsub(123,2,4)}" 0; EVAL "return (('a'):gsub('a',setmetatable({},{__index=function() return 1 end})))" 0
    EVAL "redis.call('hello',3)" 0; EVAL "redis.call('client','id')" 0; EVAL_RO "redis.call('pfcount','a')" 0
    CONFIG SET maxmemory 1; EVAL "redis.call('set','a',1)" 0; EVAL "#!lua\\nreturn 1" 0; EVAL_RO "#!lua\\nreturn 1" 0
    EVAL "#!lua flags=no-writes\\nreturn 1" 0; MULTI; GET a; EXEC; CONFIG SET maxmemory 0`,
  ],
])('%s: replies and their RESP3 types are those of Redis', async (_, script) => {
  expect(await converse(script, simulatedNode())).toEqual(await converse(script, redis.connect));
});

const MODELLED_FLAGS = 'write readonly denyoom noscript stale asking no_auth no_multi movablekeys'.split(' ');

async function commandRows(line: Line) {
  line.write(['COMMAND']);
  const commands = toResp2(await line.readTyped()) as never[][];
  const rows = commands.flatMap((command) => [command, ...(command[9] as unknown as never[][])]);
  return new Map(
    rows.map(([name, arity, flags, ...rest]) => {
      const modelled = (flags as unknown as { status: string }[]).filter(({ status }) =>
        MODELLED_FLAGS.includes(status),
      );
      return [String(name), [name, arity, ...modelled.map(({ status }) => status), ...rest.slice(0, 3)].join(' ')];
    }),
  );
}

test("every command has Redis's arity, flags and key positions", async () => {
  const [simulated, real] = [await commandRows(simulatedNode()()), await commandRows(redis.connect())];
  expect(simulated.size).toBeGreaterThan(250);
  expect([...simulated.values()]).toEqual([...simulated.keys()].map((name) => real.get(name)));
});

test('every other command of Redis says that it is left out', async () => {
  const line = simulatedNode()();
  const simulated = await commandRows(line);
  for (const name of (await commandRows(redis.connect())).keys()) {
    if (simulated.has(name)) continue;
    line.write(name.split('|'));
    expect
      .soft(await line.readTyped(), name)
      .toEqual({ error: expect.stringMatching(/^ERR unknown .* leaves it out\)$/) });
  }
});
