export type { LuaEngine } from './engine.ts';
export { loadLuaEngine } from './wasmoon.ts';
