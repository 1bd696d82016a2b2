/** A value as a JSON column will hold it. PostgreSQL refuses NUL, which a supplier may send. */
export function toJson(value: object): object {
  return JSON.parse(
    JSON.stringify(value, (_key, inner) =>
      typeof inner === "string" ? inner.replaceAll("\u0000", "") : inner,
    ),
  );
}
