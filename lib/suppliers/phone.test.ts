import { expect, test } from "vitest";
import { hasKnownCountry, internationalPhone } from "./phone";

const agencyIn = (countryCode: string) => ({ address: { countryCode } });

test.each([
  ["+447700900123", "+447700900123"],
  ["00447700900123", "+447700900123"],
  ["3125550142", "+13125550142"],
])("%s given to an American agency is %s", (phone, sent) => {
  expect(hasKnownCountry(phone, agencyIn("US"))).toBe(true);
  expect(internationalPhone(phone, agencyIn("US"))).toBe(sent);
});

test.each([
  ["07700900123", "US"],
  ["13812345678", "US"],
  ["612345678", "US"],
  ["+07700900123", "GB"],
  ["3125550142", "ES"],
])("%s given to an agency in %s has no known country", (phone, country) => {
  expect(hasKnownCountry(phone, agencyIn(country))).toBe(false);
});
