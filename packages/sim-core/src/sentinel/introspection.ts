import type { TypedReply } from '../resp/typed-reply.ts';
import type { InfoField } from '../server/hooks.ts';
import { addressOf, MASTER_NAME } from './conf.ts';
import { type DataNode, type Instance, listedName, type Peer } from './instance.ts';
import { LONG_AGO_MS } from './periods.ts';
import type { Sentinel } from './sentinel.ts';

/** A field with no value is left out. */
type Fields = Record<string, string | number | undefined>;

function flags({ odown, failover }: Sentinel, instance: Instance): string {
  const isMaster = instance.kind === 'master';
  const progress = instance.kind === 'slave' && failover?.repointing?.progress.get(instance);
  return [
    instance.sdown && 's_down',
    isMaster && odown && 'o_down',
    instance.kind,
    !instance.link.isUp && 'disconnected',
    instance.kind === 'sentinel' && instance.agreement && 'master_down',
    isMaster && failover && 'failover_in_progress',
    failover?.chosen === instance && 'promoted',
    progress && `reconf_${progress.stage}`,
    isMaster && failover?.mandate === 'forced' && 'force_failover',
  ]
    .filter(Boolean)
    .join(',');
}

function commonFields(sentinel: Sentinel, instance: Instance): Fields {
  const { nowMs, settings } = sentinel;
  const { link, sdown } = instance;
  const { odown, failover } = instance.kind === 'master' ? sentinel : {};
  return {
    name: listedName(instance),
    ip: instance.ip,
    port: instance.port,
    runid: instance.kind === 'sentinel' ? instance.id : instance.report.runId,
    flags: flags(sentinel, instance),
    'link-pending-commands': link.pendingCommands,
    'link-refcount': 1,
    'failover-state': failover?.state.name,
    'last-ping-sent': nowMs - (link.unansweredSinceMs ?? nowMs),
    'last-ok-ping-reply': nowMs - link.goodReplyAtMs,
    'last-ping-reply': nowMs - link.replyAtMs,
    's-down-time': sdown && nowMs - sdown.atMs,
    'o-down-time': odown && nowMs - odown.atMs,
    'down-after-milliseconds': settings['down-after-milliseconds'],
  };
}

function dataNodeFields(sentinel: Sentinel, { kind, report, reportAtMs, roleSinceMs }: DataNode): Fields {
  const { nowMs, settings } = sentinel;
  const reported = {
    'info-refresh': reportAtMs === LONG_AGO_MS ? 0 : nowMs - reportAtMs,
    'role-reported': report.role,
    'role-reported-time': nowMs - roleSinceMs,
  };
  if (kind === 'master') {
    return {
      ...reported,
      'config-epoch': sentinel.configEpoch,
      'num-slaves': sentinel.replicas.length,
      'num-other-sentinels': sentinel.peers.length,
      quorum: settings.quorum,
      'failover-timeout': settings['failover-timeout'],
      'parallel-syncs': settings['parallel-syncs'],
    };
  }
  return {
    ...reported,
    'master-link-down-time': report.linkDownMs,
    'master-link-status': report.isLinkUp ? 'ok' : 'err',
    'master-host': report.master.ip,
    'master-port': report.master.port,
    'slave-priority': report.priority,
    'slave-repl-offset': report.offset,
    'replica-announced': 1,
  };
}

function peerFields({ nowMs }: Sentinel, { helloHeardAtMs, vote }: Peer): Fields {
  return {
    'last-hello-message': nowMs - helloHeardAtMs,
    'voted-leader': vote.leaderId ?? '?',
    'voted-leader-epoch': vote.epoch,
  };
}

/** As SENTINEL MASTER, REPLICAS and SENTINELS list an instance. */
export function describe(sentinel: Sentinel, instance: Instance): TypedReply {
  const own = instance.kind === 'sentinel' ? peerFields(sentinel, instance) : dataNodeFields(sentinel, instance);
  const map = Object.entries({ ...commonFields(sentinel, instance), ...own }).flatMap(([name, value]) =>
    value === undefined ? [] : [name, String(value)],
  );
  return { map };
}

/** INFO's section. */
export function sentinelFields({ tilt, master, odown, replicas, peers, nowMs }: Sentinel): InfoField[] {
  const status = (odown && 'odown') ?? (master.sdown && 'sdown') ?? 'ok';
  const counts = `slaves=${replicas.length},sentinels=${peers.length + 1}`;
  return [
    ['sentinel_masters', 1],
    ['sentinel_tilt', Number(tilt.isOn)],
    ['sentinel_tilt_since_seconds', tilt.sinceMs === undefined ? -1 : Math.floor((nowMs - tilt.sinceMs) / 1000)],
    ['master0', `name=${MASTER_NAME},status=${status},address=${addressOf(master)},${counts}`],
  ];
}
