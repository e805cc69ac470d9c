import type { LuaEngine } from '@slotscope/sim-core/lua';
import wasmUrl from 'wasmoon-lua5.1/dist/liblua5.1.wasm?url';

export class LuaUnavailable extends Error {}

let loaded: LuaEngine | undefined;

/** Lua is a third of the app's weight, and many runs have no script. */
const onceLoaded: LuaEngine = {
  createInterpreter() {
    if (!loaded) throw new LuaUnavailable();
    return loaded.createInterpreter();
  },
};

/** A failure is left for the run that needs Lua to report. */
export async function prepareLua(): Promise<void> {
  loaded ??= await import('@slotscope/sim-core/lua')
    .then(({ loadLuaEngine }) => loadLuaEngine(new URL(wasmUrl, self.location.href).href))
    .catch(() => undefined);
}

export async function requireLua(): Promise<LuaEngine> {
  await prepareLua();
  if (!loaded) throw new LuaUnavailable();
  return loaded;
}

/** A run cannot wait for a download. One that meets a script too early is made again, and goes the same way. */
export async function withLua<Result>(run: (lua: LuaEngine) => Promise<Result>): Promise<Result> {
  try {
    return await run(onceLoaded);
  } catch (error) {
    if (!(error instanceof LuaUnavailable)) throw error;
    await prepareLua();
    return run(onceLoaded);
  }
}
