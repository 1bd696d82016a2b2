/** Builds constant data on first use, so that start-up reads no data file. */
export function lazy<T>(build: () => T): () => T {
  let built: { value: T } | undefined;
  return () => {
    built ??= { value: build() };
    return built.value;
  };
}

/** Remembers a pure function's answer for each object it is asked about. */
export function memoize<K extends object, T>(build: (key: K) => T): (key: K) => T {
  const answers = new WeakMap<K, T>();
  return (key) => {
    const answer = answers.get(key) ?? build(key);
    answers.set(key, answer);
    return answer;
  };
}
