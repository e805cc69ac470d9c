import { formatAnswer, formatCommand, splitCommand } from '../resp/redis-cli.ts';
import type { Argv } from '../resp/reply.ts';
import { isError } from '../resp/reply.ts';
import { type TypedReply, toResp2 } from '../resp/typed-reply.ts';
import type { Action, Frame, Lab, Move } from './lab.ts';
import type { Rescue, Workbench } from './workbench.ts';

export const MOST_STEPS = 300;
const MOST_REPLY_LINES = 40;
const LONGEST_LINE = 200;
/** What redis-cli says of quotes that do not pair up. */
const UNBALANCED = 'Invalid argument(s)';

export interface Session {
  /** The history. The moves of one entry are watched together. */
  entries: readonly (readonly Move[])[];
  /** The entry to watch. Without one, the only frame is of the lab after all of them. */
  shown?: number;
  zoom?: unknown;
}

/** A move, and what redis-cli would print of it. */
export interface Exchange {
  /** Absent for a press. */
  command?: string;
  lines: string[];
  linesLeftOut: number;
  isError: boolean;
  rescue?: Rescue;
}

export interface Replay<Picture = unknown, Step = unknown> {
  frames: Frame<Picture, Step>[];
  /** Steps past `MOST_STEPS`, which have no frame. */
  stepsLeftOut: number;
  /** After the last entry. */
  latest: Picture;
  /** For each move of each entry. */
  exchanges: Exchange[][];
}

const clipped = (line: string): string => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);

function printed(argv: Argv, reply: TypedReply | undefined): Exchange {
  const lines = reply === undefined ? [] : formatAnswer(argv, toResp2(reply));
  return {
    lines: lines.slice(0, MOST_REPLY_LINES).map(clipped),
    linesLeftOut: Math.max(0, lines.length - MOST_REPLY_LINES),
    isError: isError(reply),
  };
}

async function make(move: Move, lab: Lab, workbench: Workbench, report?: (step: unknown) => void): Promise<Exchange> {
  const action: Action = typeof move === 'string' ? { command: splitCommand(move) ?? [] } : move;
  if ('press' in action) return printed([], await lab.act(action, report));
  const command = clipped(typeof move === 'string' ? move.trim() : formatCommand(action.command));
  if (action.command.length === 0) return { command, lines: [UNBALANCED], linesLeftOut: 0, isError: true };
  const reply = await lab.act(action, report);
  return { ...printed(action.command, reply), command, rescue: workbench.rescue };
}

/** Makes a session's moves on a new lab. */
export async function replay<Picture, Step>(
  lab: Lab<Picture, Step>,
  workbench: Workbench,
  { entries, shown, zoom }: Session,
): Promise<Replay<Picture, Step>> {
  const frames: Frame<Picture, Step>[] = [];
  let stepsLeftOut = 0;
  // Copied, since a picture or a step may share parts with a structure that goes on changing.
  const keep = (step: Step | null): void => void frames.push(structuredClone({ step, picture: lab.picture(zoom) }));
  const report = (step: unknown): void => {
    if (frames.length < MOST_STEPS) keep(step as Step);
    else stepsLeftOut++;
  };
  const exchanges: Exchange[][] = [];
  for (const [index, moves] of entries.entries()) {
    const made: Exchange[] = [];
    for (const move of moves) made.push(await make(move, lab, workbench, index === shown ? report : undefined));
    exchanges.push(made);
    if (index === shown) keep(null);
  }
  if (frames.length === 0) keep(null);
  return { frames, stepsLeftOut, latest: lab.picture(zoom), exchanges };
}
