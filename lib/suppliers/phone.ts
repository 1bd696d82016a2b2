import type { Agency } from "@/lib/platform/supplier-settings";

// Calling codes are prefix-free: zones 1 and 7 have one digit, these two, and the rest three.
const CALLING_CODE = /^\+([17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})(\d+)$/;

/** With its "+". Ten bare digits given to an agency in North America are a number there. */
export function internationalPhone(phone: string, { address }: Agency): string {
  if (phone.startsWith("+")) return phone;
  const isHome = phone.length === 10 && ["US", "CA"].includes(address.countryCode);
  return isHome ? `+1${phone}` : `+${phone.replace(/^00/, "")}`;
}

export function splitPhone(international: string): { callingCode: string; number: string } {
  const [, code = "", number = international] = CALLING_CODE.exec(international) ?? [];
  return { callingCode: `+${code}`, number };
}
