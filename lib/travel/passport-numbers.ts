// A passport number belongs in the travelers' form. One typed in the chat is masked before
// anything reads, logs or stores the message.

const MASK = "[passport number removed]";
const PASSPORT = /pass?ports?(?! number removed)|pasaportes?|[护護]照/i;

/** "X1234567", "C01X00T47", "AB 123456" or "533 380 006", but no part of a date, sum or address. */
const NUMBER =
  /(?<![a-z\d+$€£¥@]|\d[-/.,])(?:(?:[A-Z]{1,2}[ -])?\d{6,10}|[a-z]{1,2}\d{2,4}(?: \d{3,4}){1,2}|\d{3} \d{3} \d{3}|(?=[a-z]*\d)[a-z\d]{7,12})(?![a-z\d@]|[-/.,]\d|[\w.+-]*@)/gi;

/** What follows one of these is another kind of number. */
const OTHER_LABEL =
  /(phone|mobile|cell|tel|tel[eé]fono|m[oó]vil|celular|flyer|loyalty|mileageplus|skymiles|aadvantage|budget|under|[电電][话話]|手[机機])[^\d,;，；]{0,16}$/i;

/** `isExpected` says that passports are being asked for, so a number needs no label to be one. */
export function maskPassportNumbers(text: string, isExpected = false): string {
  if (!isExpected && !PASSPORT.test(text)) return text;
  const plain = text.replace(/[０-９Ａ-Ｚａ-ｚ]/g, (character) => character.normalize("NFKC"));
  const masked = plain.replace(NUMBER, (number, at: number) => {
    const before =
      plain
        .slice(Math.max(at - 40, 0), at)
        .split(PASSPORT)
        .at(-1) ?? "";
    const isOther = OTHER_LABEL.test(before) || /\+[\d ()-]*$/.test(before);
    const isWord = /^\d+[a-z]{4,}$|^[a-z]{5,}\d{1,2}$/.test(number);
    const isLikePhone = /^\d{10,}$/.test(number) || (/^\d/.test(number) && /\d[ )]+$/.test(before));
    const isUnlabelledPhone = isLikePhone && !PASSPORT.test(plain.slice(0, at));
    if (isOther || isWord || isUnlabelledPhone) return number;
    // "is 123456789": the word before the digits is no part of the number.
    return (/^[a-z]{1,2} /.exec(number)?.[0] ?? "") + MASK;
  });
  return masked === plain ? text : masked;
}

export function hasMaskedPassport(text: string): boolean {
  return text.includes(MASK);
}

/** The sentences in which no number was masked. A passport's expiry is no day of travel. */
export function withoutMaskedPassports(text: string): string {
  return text
    .split(/(?<=[.!?]\s|[。！？\n])/)
    .filter((sentence) => !sentence.includes(MASK))
    .join("");
}
