export { CRC16_POLYNOMIAL, crc16, hashedPart, keySlot, SLOT_COUNT, shiftCrc16 } from './topology/slot.ts';
export type * from './transport/events.ts';
export type * from './transport/ports.ts';
