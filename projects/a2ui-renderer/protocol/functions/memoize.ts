const longestKey = 4_096;

/** Remembers results by key. Agents choose the keys, so their number and length are bounded. */
export function memoize<Result>(
  compute: (key: string) => Result,
  capacity = 256,
): (key: string) => Result {
  const results = new Map<string, Result>();
  return key => {
    if (results.has(key)) return results.get(key) as Result;
    const result = compute(key);
    if (key.length <= longestKey) {
      if (results.size >= capacity) results.delete(results.keys().next().value as string);
      results.set(key, result);
    }
    return result;
  };
}
