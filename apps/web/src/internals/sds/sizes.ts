export const OBJECT_BYTES = 16;

export const grouped = (count: number): string => count.toLocaleString('en');

export const isDoubled = ({ needed, wanted }: { needed: number; wanted: number }): boolean => wanted === 2 * needed;
