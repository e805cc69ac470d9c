/** What Lua's C functions are charged before they run, where they may loop for long and allocate nothing. */
import { COST } from '../budget.ts';
import type { LuaStack } from '../stack.ts';

type Charge = (stack: LuaStack) => void;

const tableLength = (stack: LuaStack): number => (stack.type(1) === 'table' ? stack.length(1) : 0);
const integerAt = (stack: LuaStack, index: number): number => (stack.isNumeric(index) ? stack.number(index) | 0 : 0);

/** Moving the items after a position up or down by one. */
const chargeShift = (stack: LuaStack, position: number): void =>
  stack.spend(Math.max(0, tableLength(stack) - position) * COST.movedItem);

export const chargeInsert: Charge = (stack) => {
  if (stack.top === 3) chargeShift(stack, integerAt(stack, 2));
};

export const TABLE_CHARGES: Record<string, Charge> = {
  concat: (stack) => stack.spend(tableLength(stack)),
  remove: (stack) => chargeShift(stack, stack.isAbsent(2) ? Number.POSITIVE_INFINITY : integerAt(stack, 2)),
  sort(stack) {
    const length = tableLength(stack);
    stack.spend(length * (32 - Math.clz32(length)));
  },
  maxn(stack) {
    if (stack.type(1) !== 'table') return;
    stack.top = 1;
    stack.forEachPair(() => stack.spend(COST.libraryCall));
  },
};

export const chargeRepeat: Charge = (stack) => stack.spend(Math.max(0, integerAt(stack, 2)) * COST.scannedByte);

export const chargeCollection: Charge = (stack) => stack.spend(stack.memoryBytes * COST.allocatedByte);
