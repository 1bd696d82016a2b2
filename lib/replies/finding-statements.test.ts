import { expect, test } from "vitest";
import { languageSchema } from "@/lib/travel/language";
import { checkTrip } from "@/lib/trip-check/check-trip";
import { findingSchema } from "@/lib/trip-check/finding";
import { ANA, FAULTY } from "@/test/support/faulty-trips";
import { findingStatement } from "./finding-statements";
import { formatterFor } from "./formatter";

const findings = FAULTY.flatMap(([, trip]) => checkTrip({ travelers: [ANA], ...trip }));

function write(finding, language = "en") {
  const audience = { language, locale: language, timeZone: "UTC", today: "2027-05-01" };
  return formatterFor(audience).write(findingStatement(finding)).replace(/\s/g, " ");
}

test.each(languageSchema.options)(
  "every code is worded in %s, with no fact missing",
  (language) => {
    const codes = findingSchema.options.map(({ shape }) => shape.code.value);

    expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(codes));
    for (const finding of findings) {
      expect(write(finding, language)).not.toMatch(/check\.|[{}]|undefined|object/);
    }
  },
);

test("a finding names its cities, and gives times on the airport's clock", () => {
  const sentences = findings.map((finding) => write(finding));

  expect(sentences).toContain(
    "You have no hotel for the 3 nights from Fri, Jun 4 to Mon, Jun 7, when you are in or near Denver.",
  );
  expect(sentences).toContain(
    "The car is picked up at 12:00 PM on Sat, Jun 5, but you do not land in New York (EWR) until 7:00 PM on Sat, Jun 5.",
  );
});
