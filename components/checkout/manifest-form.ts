import type { Party, TravelerDraft } from "@/lib/travel/party";
import { type TravelersForm, travelersFormSchema } from "@/lib/travel/passport";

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

const OWN_FIELDS = ["givenName", "familyName", "bornOn", "gender", "title", "meal", "seat"];
const PASSPORT_FIELDS = ["number", "country", "expiresOn"];

/** A field left blank is absent, and so is a group of them. */
function filled(form: FormData, prefix: string, names: string[]): object | undefined {
  const entries = names
    .map((name) => [name, String(form.get(`${prefix}.${name}`) ?? "").trim()])
    .filter(([, value]) => value);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** What has been typed so far, unchecked, and without the passports. */
export function readDraft(form: FormData, travelerCount: number): TravelerDraft {
  return {
    travelers: Array.from({ length: travelerCount }, (_, index): object => ({
      ...filled(form, `travelers.${index}`, OWN_FIELDS),
      loyalty: filled(form, `travelers.${index}.loyalty`, ["airline", "number"]),
    })),
    contact: { ...filled(form, "contact", ["email", "phone"]) },
  };
}

type Reading = { kind: "valid"; form: TravelersForm } | { kind: "invalid"; fields: string[] };

export function readForm(form: FormData, travelerCount: number, needsPassports: boolean): Reading {
  const { travelers, contact } = readDraft(form, travelerCount);
  const parsed = travelersFormSchema.safeParse({
    contact,
    travelers: travelers.map((traveler, index) => ({
      ...traveler,
      passport:
        filled(form, `travelers.${index}.passport`, PASSPORT_FIELDS) ??
        (needsPassports ? {} : undefined),
    })),
  });
  return parsed.success
    ? { kind: "valid", form: parsed.data }
    : { kind: "invalid", fields: parsed.error.issues.map(({ path }) => path.join(".")) };
}
