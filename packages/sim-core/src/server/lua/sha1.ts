import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Bytes, toArray } from '../../resp/bytes.ts';

export function sha1Hex(bytes: Bytes): string {
  return bytesToHex(sha1(toArray(bytes)));
}
