import type { Scenario } from '@slotscope/sim-core';
import { t } from 'i18next';
import { replicaStep } from '../controls/free-name.ts';
import { hostsOf } from '../controls/target.ts';
import { applyTool, chosenTool, startTraffic } from '../controls/tools.ts';
import { act } from '../sandbox/changes.ts';
import { isOffered } from '../sandbox/referee.ts';
import type { StageView } from '../stage/Stage.tsx';
import { formatDuration, formatSkew, hostName } from '../wording/format.ts';

/** A line of a host's menu: a step to take, or more lines. */
export type Offer = { text: string } & ({ take(): void; action: string; hosts: string[] } | { choices: Offer[] });

const LATENCIES_MS = [50, 500, 5000];
const SKEWS_MS = [5000, 40_000, -5000, -40_000];

/** What can be done to a host in the state that it is in. */
export function offersFor(host: string, view: StageView, scenario: Scenario): Offer[] {
  return onOffer([...workOffers(host, view, scenario), ...processOffers(host, view), ...networkOffers(host, view)]);
}

function onOffer(offers: Offer[]): Offer[] {
  return offers
    .map((offer) => ('take' in offer ? offer : { ...offer, choices: onOffer(offer.choices) }))
    .filter((offer) => ('take' in offer ? isOffered(offer.action, offer.hosts) : offer.choices.length > 0));
}

/** An app takes the lock that the Act panel describes. */
function workOffers(host: string, { world }: StageView, scenario: Scenario): Offer[] {
  const node = world.nodes.get(host);
  if (world.apps.get(host)?.status === 'up') {
    const { tool, name } = chosenTool();
    return [
      {
        text: t('hands.lock', { lock: name, context: tool }),
        take: () => applyTool(host),
        action: 'lock',
        hosts: [host],
      },
      { text: t('hands.traffic'), take: () => startTraffic(host), action: 'traffic', hosts: [host] },
    ];
  }
  if (node?.status !== 'up' || node.master !== null || node.watching) return [];
  return [stepOffer(t('hands.add-replica'), replicaStep(world, scenario, node))];
}

/** The step's first key is its action, with the hosts that it is aimed at. */
function stepOffer(text: string, step: Record<string, unknown>): Offer {
  const [[action = '', target] = []] = Object.entries(step);
  return { text, take: () => act(step), action: 'disk' in step ? 'wipe' : action, hosts: [target].flat(2).map(String) };
}

function processOffers(host: string, { world }: StageView): Offer[] {
  const { status = 'up' } = world.nodes.get(host) ?? world.apps.get(host) ?? {};
  const actions = { up: ['crash', 'freeze', 'restart'], frozen: ['thaw', 'crash', 'restart'], crashed: ['restart'] };
  const offers = actions[status].map((action): Offer => stepOffer(t(`hands.${action}`), { [action]: host }));
  if (status === 'crashed' && world.nodes.has(host)) {
    offers.push(stepOffer(t('hands.restart-empty'), { restart: host, disk: 'lost' }));
  }
  const skew = (text: string, byMs: number): Offer => stepOffer(text, { skew: host, by: `${byMs / 1000}s` });
  const skewMs = world.skews.get(host);
  const skews = SKEWS_MS.map((byMs) => skew(formatSkew(byMs), byMs));
  return [...offers, { text: t('hands.skew'), choices: skewMs ? [skew(t('hands.unskew'), -skewMs), ...skews] : skews }];
}

function networkOffers(host: string, { world, layout }: StageView): Offer[] {
  const peersIn = (links: readonly { from: string; to: string }[]): Set<string> =>
    new Set(links.flatMap(({ from, to }) => (from === host ? to : to === host ? from : [])));
  const others = hostsOf(world).filter((name) => name !== host);
  const [cut, slow] = [peersIn(world.cuts), peersIn(world.slowLinks)];
  const reached = others.filter((name) => !cut.has(name));
  const toEach = (action: string, peers: string[]): Offer[] =>
    peers.map((peer) => stepOffer(hostName(peer), { [action]: [host, peer] }));
  const slowings = (peer: string): Offer[] =>
    LATENCIES_MS.map((ms) => stepOffer(formatDuration(ms), { slow: [host, peer], latency: `${ms}ms` }));
  const faulty = others.filter((name) => cut.has(name) || slow.has(name));
  return [
    ...(reached.length > 0 ? [stepOffer(t('hands.isolate'), { partition: [[host]] })] : []),
    { text: t('hands.cut-to'), choices: toEach('cut', reached) },
    { text: t('hands.slow-to'), choices: reached.map((peer) => ({ text: hostName(peer), choices: slowings(peer) })) },
    { text: t('hands.heal-to'), choices: toEach('heal', faulty) },
    ...(layout.riftsX.length > 0 ? [stepOffer(t('hands.heal-all'), { heal: 'all' })] : []),
  ];
}
