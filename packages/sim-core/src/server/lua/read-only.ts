import type { Pointer } from './c-api.ts';
import type { Library, LuaStack } from './stack.ts';

const REFUSAL = 'Attempt to modify a readonly table';

/**
 * Redis patched Lua to have read-only tables. Stock Lua can only trap writes to keys that are missing,
 * so here scripts get an empty view in front of each table, and the raw functions are told about views.
 */
export class ReadOnlyViews {
  private readonly tablesByView = new Map<Pointer, number>();

  /** Replaces the table on top by a view of it. */
  seal(stack: LuaStack): void {
    const table = stack.keep();
    stack.pushTable();
    stack.pushTable({ __newindex: (caller) => caller.fail(REFUSAL), __metatable: REFUSAL });
    stack.setField('__index', () => stack.pushKept(table));
    stack.setMetatable(-2);
    this.tablesByView.set(stack.address(-1), table);
  }

  /** For a function that writes to its first argument without asking the metatable. */
  refuseView(stack: LuaStack): void {
    if (!this.tablesByView.has(stack.address(1))) return;
    stack.push(REFUSAL);
    stack.raise();
  }

  /** `next`, `pairs` and `rawget`, which would otherwise find a view empty. Expects the globals on top. */
  rawReaders(setup: LuaStack): Library {
    setup.pushField('next');
    const stockNext = setup.keep();
    const next = (stack: LuaStack): number => {
      this.lookBehindView(stack);
      stack.top = 2;
      return stack.next(1) ? 2 : stack.push(undefined);
    };
    setup.push(next);
    const viewNext = setup.keep();
    return {
      next,
      pairs: (stack) => {
        stack.expect(1, 'table');
        stack.pushKept(this.tablesByView.has(stack.address(1)) ? viewNext : stockNext);
        stack.pushCopy(1);
        stack.push(undefined);
        return 3;
      },
      rawget: (stack) => {
        this.lookBehindView(stack);
        stack.expect(2);
        stack.top = 2;
        stack.get(1);
        return 1;
      },
    };
  }

  private lookBehindView(stack: LuaStack): void {
    stack.expect(1, 'table');
    const table = this.tablesByView.get(stack.address(1));
    if (table === undefined) return;
    stack.pushKept(table);
    stack.replace(1);
  }
}
