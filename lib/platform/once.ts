export type Once = <T>(key: string, create: () => T) => T;

/** Remembers one value a key. A promise that fails is forgotten, so that it is tried again. */
export function createOnce(): Once {
  const values = new Map<string, unknown>();
  return <T>(key: string, create: () => T): T => {
    // A key is always asked for with the same `create`, which is what vouches for its type.
    if (values.has(key)) return values.get(key) as T;
    const value = create();
    values.set(key, value);
    if (value instanceof Promise) value.catch(() => values.delete(key));
    return value;
  };
}
