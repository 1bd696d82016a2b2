const withoutMarks = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "");

export function slug(text: string): string {
  return withoutMarks(text)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

// biome-ignore format: a table
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss", æ: "ae", Æ: "Ae", œ: "oe", ø: "o", Ø: "O", ł: "l", Ł: "L", đ: "d", Đ: "D", ð: "d",
  þ: "th", Þ: "Th", ı: "i", ħ: "h", Ħ: "H", ə: "e",
};

/** Text as a reservation system holds it: unaccented Latin letters, digits, spaces and hyphens. */
export function plainText(text: string): string {
  return withoutMarks(text)
    .replace(/[/,]/g, " ")
    .replace(/[^A-Za-z0-9 -]/g, (letter) => PLAIN_LETTERS[letter] ?? "")
    .replace(/ +/g, " ")
    .trim();
}
