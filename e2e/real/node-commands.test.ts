import { expect, onTestFinished, test } from 'vitest';
import type { Reply } from '../../packages/sim-core/src/resp/reply.ts';
import { CLUSTER, STANDALONE, splitLine, World } from '../../packages/sim-core/test/support/world.ts';
import { useModelledRedis } from './support/modelled-redis.ts';
import { startCluster } from './support/redis-cluster.ts';
import { freePort } from './support/redis-server.ts';
import { RespConnection } from './support/resp-connection.ts';

const redis = useModelledRedis();

/** Commands are parted by a semicolon or a new line. */
const commandsIn = (text: string) => text.trim().split(/\s*[;\n]\s*/);

/** Sends each command, with `<name>` filled in from `values`, and puts those names back into the replies. */
async function converse(
  commands: string[],
  values: Record<string, string>,
  send: (argv: string[]) => Reply | Promise<Reply>,
) {
  const conversation: string[] = [];
  for (const command of commands) {
    const reply = await send(splitLine(command.replace(/<([\w.]+)>/g, (_, name) => values[name] as string)));
    const named = Object.entries(values).reduce(
      (text, [name, value]) => text.replace(new RegExp(`\\b${value}\\b`, 'g'), `<${name}>`),
      JSON.stringify(reply),
    );
    conversation.push(`${command} => ${named}`);
  }
  return conversation;
}

const ON_A_LONE_NODE = String.raw`
  nothing; nothing "a\nb" c; CLIENT; CLIENT nothing; CLIENT ID x; CLIENT SETNAME "a b"; SELECT 1; SELECT x; INFO nothing
  CONFIG GET hz; CONFIG GET cluster-node-timeout; CONFIG GET cluster-require-full-coverage
  CONFIG GET cluster-allow-reads-when-down; CONFIG GET cluster-allow-pubsubshard-when-down
  CONFIG GET cluster-allow-replica-migration; CONFIG GET repl-ping-slave-period; CONFIG GET REPL-TIMEOUT
  CONFIG GET replica-pri*; CONFIG GET slave-read-only; CONFIG GET replica-serve-stale-data; CONFIG GET nothing
  CONFIG SET hz x; CONFIG SET hz -1; CONFIG SET hz 0; CONFIG GET hz; CONFIG SET hz 10 hz 10; CONFIG SET hz 10 x
  CONFIG SET nothing 1; CONFIG SET hz 20 repl-timeout 0; CONFIG GET hz; CONFIG SET cluster-node-timeout -1
  CONFIG SET slave-read-only 1; CONFIG SET hz 10
  WAIT x 1; WAIT 1 x; WAIT 1 -1; WAIT 0 0; WAIT 1 1; ROLE; REPLICAOF 127.0.0.1 x; REPLICAOF 127.0.0.1 99999; REPLICAOF no one
  REPLCONF a; REPLCONF a b; REPLCONF listening-port x; PSYNC a b
  CLUSTER INFO; CLUSTER nothing; ASKING; READONLY; READWRITE; INFO cluster
  SET a 1; MIGRATE 127.0.0.1 <closed> a 0 100; MIGRATE 127.0.0.1 <closed> absent 0 100; MIGRATE 127.0.0.1 <closed> a x 100
  MIGRATE 127.0.0.1 <closed> a 0 100 KEYS a; MIGRATE 127.0.0.1 <closed> a 0 100 nothing; INFO keyspace
  EVAL "return 1" x; EVAL "return 1" -1; EVAL "return 1" 2 a; EVAL "return (" x; EVALSHA x x; SCRIPT FLUSH x
  EVAL "#!lua" 0; EVAL "#!js\n" 0; EVAL "#!lua a=b\n" 0; EVAL "#!lua flags=x\n" 0; EVAL "#!lua flags=\nreturn 1" 0
  EVAL_RO "#!lua\n" 0; EVAL "#!lua flags=no-writes,no-cluster\nredis.call('del','a')" 0
  EVAL "redis.call('nothing')" 0; EVAL "redis.call('get')" 0; EVAL "redis.call('multi')" 0; EVAL "redis.call('wait',1,0)" 0
  MULTI; MULTI; WATCH a; EXEC; MULTI; EXEC x; EXEC; MULTI; PSYNC ? -1; EXEC; MULTI; SSUBSCRIBE a; EXEC; MULTI; RESET; EXEC
  CONFIG GET appendonly; CONFIG GET appendfsync; CONFIG SET appendfsync x; CONFIG SET appendfsync NO; CONFIG GET appendfsync
  CONFIG SET save 1; CONFIG SET save "0 1"; CONFIG SET save "1 -1"; CONFIG SET save "x 1"; CONFIG SET save "900 01 800 0"
  CONFIG GET save; CONFIG SET save ""; CONFIG GET save; SAVE; SAVE x; BGSAVE x; LASTSAVE x; MULTI; SAVE; EXEC
  EVAL "redis.call('save')" 0; MULTI; BGSAVE; EXEC
  BLPOP q x; BLPOP q -1; BLPOP q inf; BLPOP q 1e30; BLPOP q 0.01; BRPOP a 1; BLPOP q; RPUSH q 1 2 3 4; BLPOP p q a 0; BRPOP q 0
  EVAL "return redis.call('blpop','q',0)" 0; EVAL "return redis.call('blpop','p',0)" 0; MULTI; BLPOP p 0; BLPOP q 0; EXEC
  PUBSUB CHANNELS a b; SSUBSCRIBE s; SUBSCRIBE c; PSUBSCRIBE p*; MULTI; CLIENT ID; SUNSUBSCRIBE; RESET; PUBSUB SHARDNUMSUB s
`;

test('a lone node answers as a real one does, errors included', async () => {
  const commands = commandsIn(ON_A_LONE_NODE);
  const values = { closed: String(await freePort()) };
  const real = redis.connect();
  const expected = await converse(commands, values, (argv) => real.call(argv));
  const world = new World(STANDALONE);
  expect(await converse(commands, values, (argv) => world.send('M', argv))).toEqual(expected);
});

/** Each command follows the name of its node. `bar` (slot 5061) and `hello` (866) are on A, and `foo` is on C. */
const IN_A_CLUSTER = String.raw`
  A CLUSTER SETSLOT 99999 STABLE; A CLUSTER SETSLOT 1 nothing; A CLUSTER SETSLOT 1 NODE x; A CLUSTER SETSLOT 1 MIGRATING x
  A CLUSTER SETSLOT 1 IMPORTING <B>; B CLUSTER SETSLOT 1 MIGRATING <A>; A CLUSTER SETSLOT 1 MIGRATING <A1>
  A CLUSTER SETSLOT 1 NODE <A1>; A1 CLUSTER SETSLOT 1 STABLE; A CLUSTER SETSLOT 1 STABLE x
  A CLUSTER COUNTKEYSINSLOT 99999; A CLUSTER COUNTKEYSINSLOT x; A CLUSTER GETKEYSINSLOT 1 -1; A CLUSTER MYID
  A CLUSTER REPLICAS x; A CLUSTER REPLICAS <A1>; A CLUSTER REPLICATE <A>; A CLUSTER REPLICATE <A1>; A CLUSTER REPLICATE <B>
  A WATCH foo; A WATCH bar hello; A SSUBSCRIBE bar hello; A SELECT 0; A EVAL "#!lua flags=no-cluster\n" 0
  A EVAL "redis.call('mget','bar','hello')" 0; A EVAL "#!lua\nredis.call('get','hello')" 1 bar
  A EVAL "#!lua flags=allow-cross-slot-keys\nreturn redis.call('get','hello')" 1 bar
  A1 EVAL_RO "return 1" 1 bar; A1 READONLY; A1 EVAL "return 1" 1 bar; A1 EVAL "redis.call('set','bar',1)" 1 bar
  A1 EVAL "#!lua\nreturn 1" 1 bar; A1 EVAL "#!lua\nreturn 1" 0; A1 EVAL "#!lua flags=no-writes\nreturn 1" 1 bar
  A1 MULTI; A1 GET bar; A1 EXEC; A1 MULTI; A1 SET bar 1; A1 EXEC; A1 RESET; A1 GET bar

  A MSET {bar}1 a {bar}2 b {bar}3 c; A SET {bar}1 again; A CLUSTER GETKEYSINSLOT 5061 2
  A MIGRATE 127.0.0.1 <B.port> {bar}1 0 1000
  B CLUSTER SETSLOT 5061 IMPORTING <A>; A CLUSTER SETSLOT 5061 MIGRATING <B>
  A MIGRATE 127.0.0.1 <B.port> {bar}1 1 1000 COPY; A MIGRATE 127.0.0.1 <B.port> {bar}1 0 1000 COPY
  A MIGRATE 127.0.0.1 <B.port> {bar}1 0 1000; A MIGRATE 127.0.0.1 <B.port> {bar}1 0 1000 REPLACE
  B MIGRATE 127.0.0.1 <A.port> {bar}absent 0 1000; A MGET {bar}1 {bar}1; A SPUBLISH bar hi; B SPUBLISH bar hi
  B ASKING; B SPUBLISH bar hi; B ASKING; B MGET {bar}2 {bar}2; B ASKING; B nothing; B GET {bar}1
  B ASKING; B EVAL "return redis.call('get',KEYS[1])" 1 {bar}1; B ASKING; B MULTI; B GET {bar}1; B GET {bar}2; B EXEC
  A EVAL "redis.call('del',KEYS[1]) return redis.call('spublish','bar','hi')" 1 {bar}2
  A EVAL "redis.call('del',KEYS[1]) return redis.call('get',KEYS[1])" 1 {bar}3
  A CLUSTER SETSLOT 5061 STABLE; A GET {bar}1

  A CLUSTER ADDSLOTS 1; A CLUSTER DELSLOTS 1 1; A CLUSTER DELSLOTS x; A CLUSTER DELSLOTSRANGE 5 4; A CLUSTER DELSLOTSRANGE 5 6 7
  A CLUSTER DELSLOTS 866; A CLUSTER DELSLOTS 866; A GET hello; A MGET hello bar; A MGET bar hello; A GET bar; A GET foo; A DBSIZE
  A SPUBLISH bar hi; A EVAL "redis.call('get','bar')" 0; A EVAL "redis.call('get','hello')" 0
  A CONFIG SET cluster-allow-reads-when-down yes cluster-allow-pubsubshard-when-down no
  A GET bar; A SET bar 1; A SPUBLISH bar hi; A EVAL "redis.call('set','bar',1)" 0
  A CLUSTER ADDSLOTSRANGE 866 866; A SET bar 1
`;

test('a cluster routes and refuses as a real one does, in open slots and while it is down', async () => {
  const commands = commandsIn(IN_A_CLUSTER);
  const cluster = await startCluster();
  onTestFinished(() => cluster.stop());
  const world = new World(CLUSTER);
  const valuesOf = (nodes: { id: string; port: number }[]) =>
    Object.fromEntries(
      nodes.flatMap(({ id, port }, index) => [
        [world.names[index], id],
        [`${world.names[index]}.port`, String(port)],
      ]),
    );

  const realNodes = [...cluster.masters, ...cluster.replicas];
  const connections = realNodes.map(({ port }) => new RespConnection(port));
  const expected = await converse(commands, valuesOf(realNodes), ([node = '', ...argv]) =>
    (connections[world.names.indexOf(node)] as RespConnection).call(argv),
  );
  for (const connection of connections) connection.close();

  const nodes = world.names.map((name, index) => ({
    id: world.send(name, 'CLUSTER MYID') as string,
    port: 7000 + index,
  }));
  expect(await converse(commands, valuesOf(nodes), ([node = '', ...argv]) => world.send(node, argv))).toEqual(expected);
});
