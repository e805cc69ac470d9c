/** Works something out once for each object that never changes, such as a world or a recording. */
export function perObject<Source extends object, Result extends object>(
  derive: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();
  return (source) => {
    const result = results.get(source) ?? derive(source);
    results.set(source, result);
    return result;
  };
}
