import type { Family } from '../family.ts';

export default {
  shapes: `
    SETBIT key offset bit | SETBIT key offset bit | GETBIT key offset | BITCOUNT key | BITCOUNT key index index unit?
    BITCOUNT key index? junk? | BITCOUNT key index index unit junk | BITPOS key bit index? | BITPOS key bit index index unit?
    BITPOS key bit index index unit junk? | BITOP operator key key*3 | BITOP NOT key key | BITFIELD key action*4
    BITFIELD key action*4 | BITFIELD key action? flawed | BITFIELD_RO key read*2 | BITFIELD_RO key action? | GET key
    BITFIELD key OVERFLOW overflow SET type place amount INCRBY type place amount
    SET key bytes | SET key integer | DEL key | EXPIRE key seconds | PTTL key | DEL key ; RPUSH key value`,
  words: {
    offset: (random) =>
      random.below(8) ? `${random.below(130)}` : `${['-1', 'x', '4294967296', '#1'][random.below(4)]}`,
    place: (random) => (random.below(3) ? `${random.below(70)}` : `#${random.below(3)}`),
    bit: ['0', '1', '0', '1', '0', '1', '2', '-1', 'x'],
    bytes: ['', '\0', '\xff', '\xff\xff\xff', '\0\0\0', '\xff\xf0\0', '\0\x0f\xff', '\xff'.repeat(20), 'foobar'],
    unit: ['BIT', 'BIT', 'bit', 'BYTE', 'junk'],
    operator: ['AND', 'OR', 'XOR', 'xor', 'NOT', 'junk'],
    type: ['u1', 'i1', 'u4', 'i5', 'u8', 'i8', 'i16', 'u32', 'i53', 'u63', 'i63', 'i64'],
    amount: ['0', '1', '-1', '7', '100', '-128', '255', '-70000', '9223372036854775807', '-9223372036854775808'],
    badType: ['u64', 'i65', 'i0', 'U8', 'I8', 'x', '', 'i', 'i08', 'u-1'],
    badPlace: ['-1', '#-1', '#', 'x', '4294967296', '#4294967296'],
    overflow: ['WRAP', 'SAT', 'FAIL', 'sat'],
  },
  phrases: {
    read: ['GET type place'],
    action: ['read', 'SET type place amount', 'INCRBY type place amount', 'OVERFLOW overflow'],
    flawed: ['GET badType place', 'SET type badPlace 1', 'INCRBY type place x', 'OVERFLOW junk?', 'SET type 0', 'junk'],
  },
} satisfies Family;
