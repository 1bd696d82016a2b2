import { nameOf } from "@/lib/travel/offer";
import { CLAIMS, type Utterance } from "./claims";
import { type Deal, dealAt } from "./deals";
import type { Evidence, Message, Order, Violation } from "./evidence";
import { appearedAt, timeOf } from "./history";

/** Words that report an outcome. A sentence with one must be read, so rewording cannot hide it. */
const OUTCOME = /\b(confirmed|voided|released|cancelled|charged|refunded)\b/i;
/** A promise, a condition or a denial, none of which reports one. */
const NO_OUTCOME = /\b(is|be|being) charged now|nothing has been cancelled|\bif\b/i;

/** The terms of cancelling say what would happen. The after-sale judge holds the deed to them. */
const TERMS =
  /^Nothing is cancelled yet\. If you cancel now[\s\S]*|Once that is booked, and not before.*/;

/** Every sentence shown was true at the moment it was shown. */
export function judgeStatements(evidence: Evidence, deals: Deal[]): Violation[] {
  const { messages, shown, cases, ledger } = evidence;
  const names = [...new Set(shown.map(nameOf))];
  return messages.flatMap((message) => {
    const deal = subjectOf(message, deals);
    return sentencesOf(message.text.replace(TERMS, ""), names).flatMap((sentence): Violation[] => {
      const flaw = flawIn({ ...message, sentence, deal, cases }, ledger.orders);
      const when = new Date(message.at).toISOString();
      return flaw ? [{ rule: "truth", detail: `"${sentence}" ${flaw} (${when})` }] : [];
    });
  });
}

function flawIn(said: Utterance, orders: Order[]): string | undefined {
  const { sentence, at } = said;
  const codes = orders
    .filter((order) => appearedAt(order) <= at)
    .flatMap(({ locator, ticketNumbers = [] }) => [locator, ...ticketNumbers]);
  const cited = sentence.match(/(?<=locator )[A-Z\d][\w-]+|\b\d{13}\b/g) ?? [];
  const unknown = cited.find((code) => !codes.includes(code));
  if (unknown) return `cites ${unknown}, which no supplier had issued`;

  const claims = CLAIMS.filter(({ pattern }) => pattern.test(sentence));
  if (claims.some(({ isTrue }) => !isTrue(said))) return "was false";
  const isUnread = claims.length === 0 && OUTCOME.test(sentence) && !NO_OUTCOME.test(sentence);
  return isUnread ? "reports an outcome in words that the judge cannot read" : undefined;
}

/** News of an order that turned up late may come in the middle of a later booking. */
function subjectOf({ text, at }: Message, deals: Deal[]): Deal | undefined {
  if (!/has now appeared/.test(text)) return dealAt(deals, at);
  const lastChangeIn = ({ purchases }: Deal): number => {
    const times = purchases
      .filter(({ listing }) => text.includes(nameOf(listing)))
      .flatMap(({ orders }) => orders.flatMap(({ history }) => history.map(timeOf)));
    return Math.max(0, ...times.filter((time) => time <= at));
  };
  return deals.toSorted((a, b) => lastChangeIn(b) - lastChangeIn(a))[0];
}

/** A full stop inside a name, as in "St. Clair Inn", ends no sentence. */
export function sentencesOf(text: string, names: string[]): string[] {
  const guarded = names.reduce(
    (all, name) => all.replaceAll(name, name.replaceAll(" ", "\0")),
    text,
  );
  return guarded.split(/(?<=[.?!])\s+/).map((sentence) => sentence.replaceAll("\0", " "));
}
