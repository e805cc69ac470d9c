import type { Bytes } from '../resp/bytes.ts';
import { isError } from '../resp/reply.ts';
import { type Endpoint, isAt, MASTER_NAME } from './conf.ts';
import { type Instance, Peer } from './instance.ts';
import { HELLO_CHANNEL, HELLO_PERIOD_MS } from './periods.ts';
import type { Sentinel } from './sentinel.ts';

/** The sender's address, id and current epoch; then the master's name, address and config epoch. */
const HELLO = /^([^,]+),(\d{1,5}),([^,]+),(\d{1,15}),([^,]+),([^,]+),(\d{1,5}),(\d{1,15})$/;

/** Through a data node it reaches every Sentinel that listens there, known or not. */
export function greetIfDue(sentinel: Sentinel, instance: Instance): void {
  if (sentinel.nowMs - instance.helloSentAtMs <= HELLO_PERIOD_MS) return;
  const { server, id, currentEpoch, advertisedMaster: master, configEpoch } = sentinel;
  const { ip, port } = server.options;
  const hello = [ip, port, id, currentEpoch, MASTER_NAME, master.ip, master.port, configEpoch].join(',');
  instance.link.send([['PUBLISH', HELLO_CHANNEL, hello]], 'upkeep', (reply) => {
    if (!isError(reply)) instance.helloSentAtMs = sentinel.nowMs;
  });
}

/** The master with the higher config epoch wins. */
export function hearHello(sentinel: Sentinel, hello: Bytes): void {
  const [, ip = '', port, id = '', currentEpoch, masterName, masterIp = '', masterPort, configEpoch] =
    HELLO.exec(hello) ?? [];
  if (masterName !== MASTER_NAME || id === sentinel.id) return;
  const peer = peerFor(sentinel, id, { ip, port: Number(port) });
  peer.helloHeardAtMs = sentinel.nowMs;
  sentinel.raiseEpoch(Number(currentEpoch));
  if (Number(configEpoch) <= sentinel.configEpoch) return;

  sentinel.configEpoch = Number(configEpoch);
  const master = { ip: masterIp, port: Number(masterPort) };
  if (isAt(master, sentinel.master)) return;
  sentinel.announce('+config-update-from', peer);
  sentinel.switchMaster(master, 'hello');
}

/** A Sentinel that lost its disk comes back with a new id, and must not be counted twice. */
function peerFor(sentinel: Sentinel, id: string, endpoint: Endpoint): Peer {
  const { server } = sentinel;
  const known = sentinel.peers.find((peer) => peer.id === id && isAt(peer, endpoint));
  if (known) return known;

  const outdated = sentinel.peers.filter((peer) => peer.id === id || isAt(peer, endpoint));
  for (const peer of outdated) {
    if (peer.id !== id) sentinel.announce('+sentinel-invalid-addr', peer);
    sentinel.release(peer);
  }
  const peer = new Peer(server, id, endpoint);
  sentinel.peers = [...sentinel.peers.filter((other) => !outdated.includes(other)), peer];
  sentinel.save();
  server.trace.emit({ type: 'sentinel.discovered', node: server.name, member: peer.name, via: 'hello' });
  sentinel.announce('+sentinel', peer);
  return peer;
}
