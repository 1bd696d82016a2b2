import type { Agency } from "@/lib/platform/supplier-settings";

// Calling codes are prefix-free: zones 1 and 7 have one digit, these two, and the rest three.
const CALLING_CODE = /^\+([17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})(\d+)$/;

const INTERNATIONAL = /^(\+|00)[1-9]/;
const NORTH_AMERICAN = /^[1-9]\d{9}$/;

/** Any other number would be a guess: China's 13812345678 reads as +1 381 234 5678. */
export function hasKnownCountry(phone: string, agency: Agency): boolean {
  return INTERNATIONAL.test(phone) || isHomeNumber(phone, agency);
}

/** With its "+". */
export function internationalPhone(phone: string, agency: Agency): string {
  return isHomeNumber(phone, agency) ? `+1${phone}` : `+${phone.replace(/^(\+|00)/, "")}`;
}

function isHomeNumber(phone: string, { address }: Agency): boolean {
  return NORTH_AMERICAN.test(phone) && ["US", "CA"].includes(address.countryCode);
}

export function splitPhone(international: string): { callingCode: string; number: string } {
  const [, code = "", number = international] = CALLING_CODE.exec(international) ?? [];
  return { callingCode: `+${code}`, number };
}
