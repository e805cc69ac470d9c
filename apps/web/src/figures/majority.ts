export const majorityOf = (total: number): number => Math.floor(total / 2) + 1;
