/**
 * `{ ...base, ...extra }` for hot paths. Node 20 gives each object that begins with a spread and then gains a field
 * a shape of its own, which takes microseconds to make and slows all code that reads it.
 */
export function merged<Base extends object, const Extra extends object>(base: Base, extra: Extra): Base & Extra {
  return Object.assign({}, base, extra);
}
