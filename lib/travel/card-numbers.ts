// Card numbers must not travel through chat (PCI DSS 4.2.2). The browser masks them before
// sending, and the server again before anything reads, logs or stores the message.

const MASK = "[card number removed]";
const DIGIT_RUN = /[0-9０-９]+(?:[\s.\-_/\u200b-\u200d\u2010-\u2015－]{1,3}[0-9０-９]+)*/g;
const DIGIT = /[0-9０-９]/g;
const SECURITY_CODE =
  /(\b(?:cvv2?|cvc2?|security code|c[oó]digo de seguridad)|安全[码碼])(\D{0,6})[0-9０-９]{3,4}(?!\d)/gi;

export function maskCardNumbers(text: string): string {
  return text.replace(DIGIT_RUN, maskRun).replace(SECURITY_CODE, "$1$2•••");
}

export function hasMaskedCard(text: string): boolean {
  return text.includes(MASK);
}

/** The words around any masked number. */
export function withoutMaskedCards(text: string): string {
  return text.replaceAll(MASK, " ");
}

/** A run may hold more than the card: "2 4242 4242 4242 4242 12/28". */
function maskRun(run: string): string {
  const groups = [...run.matchAll(/[0-9０-９]+/g)];
  for (const [position, first] of groups.entries()) {
    for (const last of groups.slice(position, position + 19).reverse()) {
      const end = last.index + last[0].length;
      if (isCardNumber(run.slice(first.index, end))) {
        return run.slice(0, first.index) + MASK + maskRun(run.slice(end));
      }
    }
  }
  return run;
}

function isCardNumber(written: string): boolean {
  const digits = (written.match(DIGIT) ?? []).join("").normalize("NFKC");
  // Thirteen digits are a ticket number; no card of that length is still issued.
  if (digits.length < 14 || digits.length > 19) return false;
  const isDates = /\d{4}[-/.]\d\d[-/.]\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}/.test(written);
  return !isDates && /^([3-6]|2[2-7])/.test(digits) && passesLuhn(digits);
}

function passesLuhn(digits: string): boolean {
  const total = [...digits].reverse().reduce((sum, digit, position) => {
    const value = Number(digit) * (position % 2 ? 2 : 1);
    return sum + (value > 9 ? value - 9 : value);
  }, 0);
  return total % 10 === 0;
}
