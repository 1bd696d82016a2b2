// We have no street map, so an address stands for its town.

const WORDS = "(?:[\\p{L}\\d.'#-]+ )";
const NUMBER_FIRST = `\\d{1,5}[a-z]? ${WORDS}{1,4}?(?:st|street|ave|avenue|blvd|boulevard|rd|road|dr|drive|pkwy|parkway|lane|ln|hwy|highway|plaza)\\.?(?: [ns][ew])?(?:,? (?:suite|ste\\.?|floor) \\w+)?`;
const NUMBER_LAST = `(?:calle|avenida|avda\\.?|av\\.?|carrera|bulevar|blvd\\.?|calzada|paseo) ${WORDS}{1,5}?(?:# ?|no\\.? )?\\d[\\d-]{0,6}`;
const STREET = new RegExp(`^(?:${NUMBER_FIRST}|${NUMBER_LAST})(?![\\p{L}\\d])`, "iu");

/** The street and number that some text begins with: "1603 Orrington Ave", "Calle 26 #59-51". */
export function streetOf(text: string): string | undefined {
  return STREET.exec(text)?.[0];
}

/** What follows the street of an address, without the postal code. */
export function townNameOf(address: string): string | undefined {
  const street = streetOf(address);
  const town = street && address.slice(street.length).replace(/^[\s,]+|[\s,\d-]+$/g, "");
  return town || undefined;
}
