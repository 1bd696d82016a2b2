import { parsePhoneNumberFromString } from "libphonenumber-js/max";
import type { Agency } from "@/lib/platform/supplier-settings";
import { readPhone } from "@/lib/travel/phone";

// A number is stored in E.164, except on an older trip, which has it as it was typed.

const INTERNATIONAL = /^(\+|00)(?=[1-9])/;

export function hasKnownCountry(phone: string, agency: Agency): boolean {
  return INTERNATIONAL.test(phone) || asHomeNumber(phone, agency) !== undefined;
}

/** With its "+". */
export function internationalPhone(phone: string, agency: Agency): string {
  return asHomeNumber(phone, agency) ?? `+${phone.replace(INTERNATIONAL, "")}`;
}

function asHomeNumber(phone: string, { address }: Agency): string | undefined {
  return readPhone(phone, { regions: [address.countryCode] });
}

export function splitPhone(international: string): { callingCode: string; number: string } {
  const parsed = parsePhoneNumberFromString(international);
  return {
    callingCode: `+${parsed?.countryCallingCode ?? ""}`,
    number: parsed?.nationalNumber ?? international,
  };
}
