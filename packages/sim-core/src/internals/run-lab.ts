import type { DrainMicrotasks } from '../kernel/kernel.ts';
import type { LuaEngine } from '../server/lua/engine.ts';
import type { Setting } from './lab.ts';
import { openLab } from './labs.ts';
import { type Replay, replay, type Session } from './replay.ts';
import { plantKey, type TakenKey } from './taken-key.ts';
import { Workbench } from './workbench.ts';

export interface LabRequest extends Session {
  lab: string;
  /** A key from a run, which the workbench holds before the first move. */
  taken?: TakenKey;
}

export interface Engine {
  lua?: LuaEngine;
  drain?: DrainMicrotasks;
}

export async function runLab<Picture = unknown, Step = unknown>(
  request: LabRequest,
  { lua, drain }: Engine = {},
): Promise<Replay<Picture, Step>> {
  const setting: Setting = { workbench: new Workbench(lua), key: request.taken?.key, drain };
  try {
    if (request.taken) plantKey(setting.workbench, request.taken);
    return (await replay(await openLab(request.lab, setting), setting.workbench, request)) as Replay<Picture, Step>;
  } finally {
    setting.workbench.close();
  }
}
