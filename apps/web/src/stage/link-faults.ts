import type { World } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { formatDuration, hostName } from '../wording/format.ts';
import type { Box, Curve } from './geometry.ts';
import type { Layout } from './layout.ts';
import { curveBetween, labelBoxes, placeLabel, spotsAlong } from './place-labels.ts';
import { textWidth } from './text-width.ts';

/** A link that is cut, or slowed to `latencyMs`. */
export interface LinkFault {
  from: string;
  to: string;
  latencyMs?: number;
  isOneWay: boolean;
}

export interface FaultMark {
  /** None for the mark that stands for all the faults that have no room. */
  fault?: LinkFault;
  curve?: Curve;
  text: string;
  box: Box;
}

const MOST_MARKS = 6;
/** The room for a mark's sign, in ems. */
export const SIGN_WIDTH = 2.4;

/** The faults that no rift shows. One that goes both ways counts once. */
export function linkFaults({ cuts, slowLinks }: World, { sideOf }: Layout): LinkFault[] {
  const faults = new Map<string, LinkFault>();
  const links: Omit<LinkFault, 'isOneWay'>[] = [...cuts, ...slowLinks];
  for (const { from, to, latencyMs } of links) {
    const side = sideOf.get(from);
    if (side === undefined || side !== sideOf.get(to)) continue;
    const back = faults.get(`${to} ${from} ${latencyMs}`);
    if (back) back.isOneWay = false;
    else faults.set(`${from} ${to} ${latencyMs}`, { from, to, latencyMs, isOneWay: true });
  }
  return [...faults.values()];
}

export function linkName({ from, to, isOneWay }: LinkFault): string {
  return `${hostName(from)}${isOneWay ? '→' : '–'}${hostName(to)}`;
}

/** Finds each fault a place on its link that covers nothing. */
export function planMarks(faults: readonly LinkFault[], layout: Layout, obstacles: readonly Box[]): FaultMark[] {
  const marks: FaultMark[] = [];
  const add = (text: string, fault?: LinkFault): void => {
    const curve = fault && curveBetween(fault, layout, 0);
    const { fontSize } = layout;
    const size = { width: textWidth(text, fontSize * 0.85) + fontSize * (SIGN_WIDTH + 0.5), height: fontSize * 1.6 };
    const boxes = labelBoxes(curve ? spotsAlong(curve) : [], size, layout);
    const { label } = placeLabel(boxes, [...obstacles, ...marks.map(({ box }) => box)], []);
    marks.push({ fault, curve, text, box: label });
  };
  const shown = faults.length > MOST_MARKS ? faults.slice(1 - MOST_MARKS) : faults;
  for (const fault of shown) {
    const [link, { latencyMs }] = [linkName(fault), fault];
    add(latencyMs === undefined ? t('stage.cut', { link }) : `${link} ${formatDuration(latencyMs)}`, fault);
  }
  if (shown.length < faults.length) add(t('stage.more-faults', { count: faults.length - shown.length }));
  return marks;
}
