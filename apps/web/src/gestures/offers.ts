import type { Scenario } from '@slotscope/sim-core';
import type { NodeView } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { formatSkew } from '../stage/format-skew.ts';
import type { StageView } from '../stage/Stage.tsx';
import { formatDuration, hostName } from '../wording/format.ts';

/** A line of a host's menu: a step to take, or more lines. */
export type Offer = { text: string } & ({ step: Record<string, unknown> } | { choices: Offer[] });

const LATENCIES_MS = [50, 500, 5000];
const SKEWS_MS = [5000, 40_000, -5000, -40_000];
const LOCK = { name: 'lock:stock', holdMs: 20_000 };
const TRAFFIC = { traffic: { keys: 100, writes: 0.5 }, every: '100ms' };

/** What can be done to a host in the state that it is in. */
export function offersFor(host: string, view: StageView, scenario: Scenario): Offer[] {
  const offers = [...workOffers(host, view, scenario), ...processOffers(host, view), ...networkOffers(host, view)];
  return offers.filter((offer) => 'step' in offer || offer.choices.length > 0);
}

function workOffers(host: string, view: StageView, scenario: Scenario): Offer[] {
  const [app, node] = [view.world.apps.get(host), view.world.nodes.get(host)];
  if (app?.status === 'up') {
    return [
      {
        text: t('hands.lock', { lock: LOCK.name, hold: formatDuration(LOCK.holdMs) }),
        step: { app: host, lock: LOCK.name, hold: `${LOCK.holdMs / 1000}s` },
      },
      { text: t('hands.traffic'), step: { app: host, ...TRAFFIC } },
    ];
  }
  if (node?.status !== 'up' || node.master !== null || node.watching) return [];
  return [{ text: t('hands.add-replica'), step: { join: replicaName(node, view, scenario), replicaOf: host } }];
}

/** Named as the topology names its replicas, and unlike any host, even one that is yet to join. */
function replicaName({ shard }: NodeView, { world }: StageView, { steps, apps }: Scenario): string {
  const joiners = steps.flatMap((step) => (step.action === 'join' ? step.host : []));
  const names = [...world.nodes.keys(), ...apps.map(({ name }) => name), ...joiners];
  const taken = new Set(names.map((name) => name.toUpperCase()));
  const stem = world.nodes.get(shard)?.members.size ? shard.replace(/\d+$/, '') : 'R';
  let number = 1;
  while (taken.has(`${stem}${number}`.toUpperCase())) number++;
  return `${stem}${number}`;
}

function processOffers(host: string, { world }: StageView): Offer[] {
  const { status = 'up' } = world.nodes.get(host) ?? world.apps.get(host) ?? {};
  const actions = { up: ['crash', 'freeze', 'restart'], frozen: ['thaw', 'crash', 'restart'], crashed: ['restart'] };
  const offers = actions[status].map((action): Offer => ({ text: t(`hands.${action}`), step: { [action]: host } }));
  if (status === 'crashed' && world.nodes.has(host)) {
    offers.push({ text: t('hands.restart-empty'), step: { restart: host, disk: 'lost' } });
  }
  const skew = (text: string, byMs: number): Offer => ({ text, step: { skew: host, by: `${byMs / 1000}s` } });
  const skewMs = world.skews.get(host);
  const skews = SKEWS_MS.map((byMs) => skew(formatSkew(byMs), byMs));
  return [...offers, { text: t('hands.skew'), choices: skewMs ? [skew(t('hands.unskew'), -skewMs), ...skews] : skews }];
}

function networkOffers(host: string, { world, layout }: StageView): Offer[] {
  const peersIn = (links: readonly { from: string; to: string }[]): Set<string> =>
    new Set(links.flatMap(({ from, to }) => (from === host ? to : to === host ? from : [])));
  const others = [...world.nodes.keys(), ...world.apps.keys()].filter((name) => name !== host);
  const [cut, slow] = [peersIn(world.cuts), peersIn(world.slowLinks)];
  const reached = others.filter((name) => !cut.has(name));
  const toEach = (action: string, peers: string[]): Offer[] =>
    peers.map((peer) => ({ text: hostName(peer), step: { [action]: [host, peer] } }));
  const slowings = (peer: string): Offer[] =>
    LATENCIES_MS.map((ms) => ({ text: formatDuration(ms), step: { slow: [host, peer], latency: `${ms}ms` } }));
  const faulty = others.filter((name) => cut.has(name) || slow.has(name));
  return [
    ...(reached.length > 0 ? [{ text: t('hands.isolate'), step: { partition: [[host]] } }] : []),
    { text: t('hands.cut-to'), choices: toEach('cut', reached) },
    { text: t('hands.slow-to'), choices: reached.map((peer) => ({ text: hostName(peer), choices: slowings(peer) })) },
    { text: t('hands.heal-to'), choices: toEach('heal', faulty) },
    ...(layout.riftsX.length > 0 ? [{ text: t('hands.heal-all'), step: { heal: 'all' } }] : []),
  ];
}
