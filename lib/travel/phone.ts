import { isSupportedCountry, parsePhoneNumberFromString } from "libphonenumber-js/max";

/** The 555 numbers of North America and Britain's for drama, which test scripts are full of. */
const FICTIONAL = /^\+(1555\d{7}|1\d{3}55501\d\d|447700900\d{3})$/;

export type PhoneContext = {
  /** The countries that the traveler may be dialling from. */
  regions: string[];
  allowsFictional?: boolean;
};

/**
 * The number in E.164. Undefined if no country has it, or if two of the regions do: 55 1234 5678
 * rings in Mexico City and in New Jersey.
 */
export function readPhone(
  typed: string,
  { regions, allowsFictional }: PhoneContext,
): string | undefined {
  const readings = [
    parsePhoneNumberFromString(typed.replace(/^00/, "+")),
    ...regions.map(
      (region) => isSupportedCountry(region) && parsePhoneNumberFromString(typed, region),
    ),
  ];
  const numbers = readings.flatMap((reading) =>
    reading && (reading.isValid() || (allowsFictional && FICTIONAL.test(reading.number)))
      ? reading.number
      : [],
  );
  return new Set(numbers).size === 1 ? numbers[0] : undefined;
}
