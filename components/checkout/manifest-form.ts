import { type Manifest, manifestSchema, type Party } from "@/lib/travel/party";

// The form's fields are named by their path in a manifest: "travelers.0.bornOn", "contact.email".

export type TravelerSlot = { kind: "adult" | "child" | "infant"; number: number; age: number };

/** Adults, then children, then infants on a lap. `age` means something only for a child. */
export function slotsOf({ adults, childAges, lapInfants }: Party): TravelerSlot[] {
  const seats = (kind: TravelerSlot["kind"], ages: number[]): TravelerSlot[] =>
    ages.map((age, index) => ({ kind, number: index + 1, age }));
  return [
    ...seats("adult", Array(adults).fill(0)),
    ...seats("child", childAges),
    ...seats("infant", Array(lapInfants).fill(0)),
  ];
}

type Reading = { kind: "valid"; manifest: Manifest } | { kind: "invalid"; fields: string[] };

export function readManifest(form: FormData, travelerCount: number): Reading {
  /** A field left blank is absent, and so is a group of them. */
  function filled(prefix: string, names: string[]): object | undefined {
    const entries = names
      .map((name) => [name, String(form.get(`${prefix}.${name}`) ?? "").trim()])
      .filter(([, value]) => value);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  const own = ["givenName", "familyName", "bornOn", "gender", "title", "meal", "seat"];
  const parsed = manifestSchema.safeParse({
    travelers: Array.from({ length: travelerCount }, (_, index) => ({
      ...filled(`travelers.${index}`, own),
      loyalty: filled(`travelers.${index}.loyalty`, ["airline", "number"]),
    })),
    contact: { ...filled("contact", ["email", "phone"]) },
  });
  return parsed.success
    ? { kind: "valid", manifest: parsed.data }
    : { kind: "invalid", fields: parsed.error.issues.map(({ path }) => path.join(".")) };
}
