import type { LuaStack } from './stack.ts';

export const CHUNK_NAME = '@user_script';
const SCRIPT_POSITION = /^user_script:(\d+): $/;
/** How far up the calls to look for the script's own line, past library functions and `loadstring` chunks. */
const MAX_LEVELS_SEARCHED = 20;

/** The line that the running script is on. */
export function scriptLine(stack: LuaStack): number | null {
  for (let level = 1; level <= MAX_LEVELS_SEARCHED; level++) {
    const line = SCRIPT_POSITION.exec(stack.where(level))?.[1];
    if (line !== undefined) return Number(line);
  }
  return null;
}
