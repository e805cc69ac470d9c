export const SLOT_COUNT = 16384;

/** CRC-16/XMODEM: x^16 + x^12 + x^5 + 1, starting from zero. */
export const CRC16_POLYNOMIAL = 0x1021;

const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const utf8 = new TextEncoder();

/** Feeds one bit to the register: shift left, and XOR the polynomial if the bit differs from the one shifted out. */
export function shiftCrc16(register: number, bit: number): number {
  const shifted = (register << 1) & 0xffff;
  return register >> 15 === bit ? shifted : shifted ^ CRC16_POLYNOMIAL;
}

const CRC16_OF_BYTE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let register = 0;
  for (let position = 7; position >= 0; position--) register = shiftCrc16(register, (byte >> position) & 1);
  return register;
});

export function crc16(bytes: Uint8Array): number {
  let register = 0;
  for (const byte of bytes) register = ((register << 8) & 0xffff) ^ (CRC16_OF_BYTE[(register >> 8) ^ byte] as number);
  return register;
}

/** The bytes that decide a key's slot: what lies between the first `{` and the next `}` if anything does, else all. */
export function hashedPart(key: Uint8Array): Uint8Array {
  const start = key.indexOf(OPEN_BRACE) + 1;
  const end = start === 0 ? -1 : key.indexOf(CLOSE_BRACE, start);
  return end > start ? key.subarray(start, end) : key;
}

/** In a browser, a call to the encoder costs more than the rest of routing a request. */
function bytesOf(key: string): Uint8Array {
  const bytes = new Uint8Array(key.length);
  for (let index = 0; index < key.length; index++) {
    const code = key.charCodeAt(index);
    if (code > 0x7f) return utf8.encode(key);
    bytes[index] = code;
  }
  return bytes;
}

export function keySlot(key: string | Uint8Array): number {
  return crc16(hashedPart(typeof key === 'string' ? bytesOf(key) : key)) % SLOT_COUNT;
}
