/** Works a result out once for each object. A screen never changes after it has been read. */
export function once<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  // Kept on the object, hidden from a spread. In a WeakMap the results would outlive every young collection.
  const slot = Symbol(work.name);
  return (key) => {
    if (!Object.hasOwn(key, slot)) Object.defineProperty(key, slot, { value: work(key) });
    return (key as Record<symbol, Result>)[slot] as Result;
  };
}
