/** Remembers a result for as long as its argument lives. Cached objects are replaced, never mutated, so this is safe for them. */
export function perObject<T extends object, Result>(compute: (object: T) => Result): (object: T) => Result {
  const results = new WeakMap<T, Result>();
  return (object) => {
    if (!results.has(object)) results.set(object, compute(object));
    return results.get(object) as Result;
  };
}
