import type { DiskFate } from '../../server/disk.ts';
import type { Direction, Fault } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { say } from '../text/say.ts';
import type { Names } from './names.ts';
import type { Place } from './problem.ts';
import type { WrittenStep } from './step-schema.ts';

/** Undefined if the step has no fault, or one with a flaw. */
export function resolveFault(step: WrittenStep, names: Names, place: Place): Fault | undefined {
  const { crash, restart, freeze, thaw, partition, cut, heal, slow, skew, join, launch, for: forMs } = step;
  const host = (key: string, written: string): string => names.resolve('host', written, place.at(key));
  if (crash) return { action: 'crash', host: host('crash', crash), forMs, disk: resolveDisk(step, names, place) };
  if (restart) return { action: 'restart', host: host('restart', restart), disk: resolveDisk(step, names, place) };
  if (freeze) return { action: 'freeze', host: host('freeze', freeze), forMs };
  if (thaw) return { action: 'thaw', host: host('thaw', thaw) };
  if (partition) return { action: 'partition', groups: resolveGroups(partition, names, place.at('partition')), forMs };
  if (cut) return { action: 'cut', links: resolveLink(cut, names, place.at('cut')), forMs };
  if (heal) return { action: 'heal', links: heal === 'all' ? heal : resolveLink(heal, names, place.at('heal')) };
  if (slow) {
    if (step.latency === undefined)
      return place.report(say('howSlow')`Say how slow: add "latency", as in latency: 200ms.`);
    return { action: 'slow', links: resolveLink(slow, names, place.at('slow')), latencyMs: step.latency, forMs };
  }
  if (skew) {
    if (step.by === undefined)
      return place.report(say('howFar')`Say how far the clock jumps: add "by", as in by: 40s or by: -40s.`);
    return { action: 'skew', host: host('skew', skew), byMs: step.by, forMs };
  }
  if (launch) {
    if (step.every)
      place.reportKey('every', say('launchOnce')`An app is launched only once. To start it again, use "restart".`);
    return { action: 'launch', host: names.resolve('app', launch, place.at('launch')) };
  }
  return join === undefined ? undefined : resolveJoin(join, step, names, place);
}

function resolveDisk(step: WrittenStep, names: Names, place: Place): DiskFate {
  if (step.disk === undefined) return 'kept';
  if (names.isApp(step.crash ?? step.restart ?? '')) place.reportKey('disk', say('nodeDisk')`Only a node has a disk.`);
  else if (step.crash && step.for === undefined)
    place.reportKey('disk', say('disk')`"disk" says how a node comes back: put it beside "restart", or add "for".`);
  return step.disk;
}

function resolveJoin(node: string, step: WrittenStep, names: Names, place: Place): Fault {
  const replicaOf = step.replicaOf && names.resolve('node', step.replicaOf, place.at('replicaOf'));
  if (replicaOf === node) place.at('replicaOf').report(say('ownReplica')`A node cannot be its own replica.`);
  if (replicaOf && step.meet === false) place.reportKey('meet', say('mustMeet')`A replica has to meet its master.`);
  if (step.every) place.reportKey('every', say('joinOnce')`A node joins only once.`);
  return { action: 'join', host: node, replicaOf, meet: step.meet, forMs: step.for };
}

function resolveGroups(written: NonNullable<WrittenStep['partition']>, names: Names, place: Place): string[][] {
  const seen = new Set<string>();
  const groups = written.map((group, index) =>
    group.map((member, position) => {
      const here = place.at(index, position);
      const host = names.resolve('host', member, here);
      if (seen.has(host))
        here.report(say('twice')`${quote(host)} is listed twice. A host is on one side of a partition.`);
      seen.add(host);
      return host;
    }),
  );
  if (groups.length === 1 && names.all('host').every((host) => seen.has(host)))
    place.report(say('everyone')`This group holds every node and app, so nobody is cut off.`);
  return groups;
}

function resolveLink(written: NonNullable<WrittenStep['cut']>, names: Names, place: Place): Direction[] {
  const ends = Array.isArray(written) ? [...written.entries()] : Object.entries(written);
  const [from = '', to = ''] = ends.map(([key, end]) => names.resolve('host', end, place.at(key)));
  if (from === to) place.report(say('sameEnds')`A link joins two hosts, but both ends are ${quote(from)}.`);
  const outward: Direction = [from, to];
  return Array.isArray(written) ? [outward, [to, from]] : [outward];
}
