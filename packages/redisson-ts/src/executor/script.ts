import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export interface Script {
  readonly source: string;
  readonly sha: string;
}

export function defineScript(lua: string): Script {
  const source = lua.trim();
  return { source, sha: bytesToHex(sha1(utf8ToBytes(source))) };
}
