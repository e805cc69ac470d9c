import type { LuaEngine } from '../server/lua/engine.ts';
import type { Setting } from './lab.ts';
import { openLab } from './labs.ts';
import { type Replay, replay, type Session } from './replay.ts';
import { Workbench } from './workbench.ts';

export interface LabRequest extends Session {
  lab: string;
}

export interface Engine {
  lua?: LuaEngine;
}

export async function runLab<Picture = unknown, Step = unknown>(
  request: LabRequest,
  { lua }: Engine = {},
): Promise<Replay<Picture, Step>> {
  const setting: Setting = { workbench: new Workbench(lua) };
  try {
    return (await replay(await openLab(request.lab, setting), setting.workbench, request)) as Replay<Picture, Step>;
  } finally {
    setting.workbench.close();
  }
}
