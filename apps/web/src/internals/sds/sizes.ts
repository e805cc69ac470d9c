export const OBJECT_BYTES = 16;

export const isDoubled = ({ needed, wanted }: { needed: number; wanted: number }): boolean => wanted === 2 * needed;
