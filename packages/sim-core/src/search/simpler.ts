import type { AddedFault } from './trial.ts';

/** Rounder figures near `ms`, the roundest first. Each has fewer digits that matter, so rounding comes to an end. */
function rounder(ms: number): number[] {
  const nearby = [10_000, 1000, 100, 10, 1].flatMap((unit) => {
    const [down, up] = [Math.floor(ms / unit) * unit, Math.ceil(ms / unit) * unit];
    return ms - down <= up - ms ? [down, up] : [up, down];
  });
  const exact = nearby.indexOf(ms);
  // To go from 3 ms to 10 s would be no rounding.
  return [...new Set(exact < 0 ? nearby : nearby.slice(0, exact))].filter((near) => near <= Math.max(2 * ms, 10));
}

/** Rounder, or else about half as much. Rounding up never undoes a halving. */
function milder(ms: number): number[] {
  const half = rounder(ms / 2).find((near) => near > 0 && near < ms) ?? ms / 2;
  const lesser = Number.isInteger(half) && ms > 1000 ? [half] : [];
  return [...rounder(ms), ...lesser].filter((near) => near > 0 && near <= 1.5 * ms);
}

/** Forms of a fault that are weaker or quicker to read, the most so first. None of them leads back to it. */
export function simplerForms(fault: AddedFault, firedAtMs: number | null): AddedFault[] {
  const starts = simplerStarts(fault.start, firedAtMs).map((start) => ({ ...fault, start }));
  return [...asJumpAhead(fault, firedAtMs), ...weakerForms(fault), ...simplerLengths(fault), ...starts];
}

/** A clock that is set back for a while then jumps ahead, which may be all that matters. */
function asJumpAhead(fault: AddedFault, firedAtMs: number | null): AddedFault[] {
  if (fault.action !== 'skew' || fault.byMs > 0 || fault.forMs === undefined || firedAtMs === null) return [];
  return [
    { start: { atMs: Math.round(firedAtMs + fault.forMs) }, action: 'skew', host: fault.host, byMs: -fault.byMs },
  ];
}

function simplerStarts(start: AddedFault['start'], firedAtMs: number | null): AddedFault['start'][] {
  if ('atMs' in start) return rounder(start.atMs).map((atMs) => ({ atMs }));
  const { after, delayMs } = start;
  // "Right after app1 first gets the lock" says more than a time does.
  if (after.nth === 1 && delayMs === 0) return [];
  const first = { ...after, nth: 1 };
  const times = firedAtMs === null ? [] : [...rounder(firedAtMs), firedAtMs].filter((atMs) => atMs % 100 === 0);
  return [
    { after: first, delayMs: 0 },
    ...times.map((atMs) => ({ atMs })),
    ...(after.nth > 1 && delayMs > 0 ? [{ after: first, delayMs }] : []),
    ...rounder(delayMs).map((near) => ({ after, delayMs: near })),
  ];
}

function simplerLengths(fault: AddedFault): AddedFault[] {
  if (!('forMs' in fault) || fault.forMs === undefined) return [];
  const { forMs, ...lasting } = fault;
  // A power cut shows only in how a node comes back.
  const mustEnd = fault.action === 'crash' && fault.disk !== 'kept';
  return [...(mustEnd ? [] : [lasting]), ...milder(forMs).map((near) => ({ ...fault, forMs: near }))];
}

function weakerForms(fault: AddedFault): AddedFault[] {
  switch (fault.action) {
    case 'crash':
    case 'restart':
      return fault.disk === 'kept' ? [] : [{ ...fault, disk: 'kept' }];
    case 'freeze':
      return [];
    case 'partition': {
      const [group = []] = fault.groups;
      return group.length < 2
        ? []
        : group.map((gone) => ({ ...fault, groups: [group.filter((host) => host !== gone)] }));
    }
    case 'cut':
      return oneWay(fault);
    case 'slow':
      return [...oneWay(fault), ...milder(fault.latencyMs).map((latencyMs) => ({ ...fault, latencyMs }))];
    case 'skew':
      return milder(Math.abs(fault.byMs)).map((ms) => ({ ...fault, byMs: ms * Math.sign(fault.byMs) }));
    case 'migrate': {
      const { stopAfter, ...whole } = fault;
      const paces = fault.paceMs === 0 ? [] : rounder(fault.paceMs).map((paceMs) => ({ ...fault, paceMs }));
      return [...(stopAfter === undefined ? [] : [{ ...whole, batch: 10 }]), ...paces];
    }
  }
}

function oneWay(fault: AddedFault & { action: 'cut' | 'slow' }): AddedFault[] {
  return fault.links.length < 2 ? [] : fault.links.map((link) => ({ ...fault, links: [link] }));
}
