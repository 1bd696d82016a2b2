// The form's fields are named by their path in a profile: "self.bornOn", "companions.0.meal".

const IDENTITY = ["givenName", "familyName", "bornOn", "gender", "title"];

/** A field left blank is absent, and so is the owner when all of theirs are. */
export function readProfileForm(form: FormData): unknown {
  function filled(prefix: string, names: string[]): object | undefined {
    const entries = names
      .map((name) => [name, String(form.get(prefix + name) ?? "").trim()])
      .filter(([, value]) => value);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  const rows = (list: string, names: string[]): object[] =>
    form.getAll(list).map((_, index) => filled(`${list}.${index}.`, names) ?? {});
  return {
    ...filled("", ["homeAirport"]),
    ...filled("wishes.", ["seat", "meal"]),
    self: filled("self.", IDENTITY),
    contact: filled("contact.", ["email", "phone"]),
    companions: rows("companions", [...IDENTITY, "seat", "meal"]),
    loyalty: rows("loyalty", ["id", "airline", "number"]),
  };
}
