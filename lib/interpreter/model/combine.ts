import type { Intent, Notice } from "../intent/intent";
import { askPages, intentTo, whyLost } from "../intent/intent";
import { type Message, says } from "../roles/message";
import { productsInHand } from "../roles/products";
import { tripIn } from "../roles/trip";
import { overlaps, type Quote, quotedSpan, unreadNameOf, unreadSpanOf } from "./grounding";
import type { Claim, Proposal } from "./proposal";

// What the grammar read plainly always stands. The model only fills what it left empty, and only
// from words that it could not read.

const VALUES = [
  ...(["tripType", "nights", "party", "cabin", "airline", "nonstop", "noBasicFares"] as const),
  ...(["seat", "carClass", "rooms", "stars", "freeCancellation"] as const),
];

export function combine(plain: Intent, proposal: Proposal, message: Message): Intent {
  const evidence = new Map<Claim, Quote>();
  for (const { field, quote } of proposal.evidence) {
    const span = unreadSpanOf(quote, message);
    if (span) evidence.set(field, span);
  }
  if (!plain.command) return fill(plain, proposal, evidence, message);
  const isElsewhere = says(message, "elsewhere", "transport");
  if (!whyLost(plain.command) || isElsewhere || !evidence.has("command")) return plain;
  const { command } = proposal;
  // The grammar may have read the places and dates, and only missed that they are a trip's.
  if (command.type === "edit_plan") return fill(tripIn(message), proposal, evidence, message);
  if (command.type === "ask_pages") return intentTo(askPages(message.text, command.otherwise));
  const refs = "refs" in command ? command.refs : [];
  const isGrounded = refs.every(({ name }) => name === undefined || quotedSpan(name, message));
  return isGrounded ? intentTo(command) : plain;
}

function fill(
  plain: Intent,
  proposal: Proposal,
  evidence: Map<Claim, Quote>,
  message: Message,
): Intent {
  const additions = Object.entries(additionsTo(plain, proposal, message));
  const intent = { ...plain };
  const used: Quote[] = [];
  for (const [field, span] of evidence) {
    const value = additions.find(([name]) => name === field)?.[1];
    if (value === undefined) continue;
    Object.assign(intent, { [field]: value });
    used.push(span);
  }
  const isCleared = (note: Notice): boolean => {
    const isUnread = note.type === "unheard" && note.why === "not_understood";
    const said = isUnread && quotedSpan(note.words, message);
    return !!said && used.some((span) => overlaps(span, said));
  };
  return { ...intent, notices: plain.notices.filter((note) => !isCleared(note)) };
}

/** Each field as it would be with the model's part added. Undefined where it adds nothing. */
function additionsTo(plain: Intent, proposal: Proposal, message: Message): Partial<Intent> {
  const extended = <T>(own: T[], more: T[]): T[] | undefined =>
    more.length > 0 ? [...own, ...more] : undefined;
  const nameOf = (name?: string): string | undefined => name && unreadNameOf(name, message);
  const gaps = VALUES.filter((field) => plain[field] === undefined && !isWithdrawn(plain, field));
  const places = proposal.places
    .filter(({ role }) => isFree(role, "origin", plain.places))
    .flatMap(({ role, text }) => {
      const said = nameOf(text);
      return said ? [{ role, text: said }] : [];
    });
  const dates = proposal.dates.filter(({ role }) => isFree(role, "end", plain.dates));
  const products = proposal.products.filter(
    (kind) => ![...plain.products, ...plain.droppedProducts].includes(kind),
  );
  const amenities = proposal.amenities.filter(
    (amenity) => ![...plain.amenities, ...plain.droppedAmenities].includes(amenity),
  );
  const hasEnd = plain.tripType === "one_way" || plain.nights !== undefined;
  const hasPlainEnd = plain.dates.some(({ role }) => role === "end");
  // On a flight alone, a length would be a way back.
  const kinds = [...productsInHand(message), ...plain.products, ...products];
  const isEndless = plain.tripType === "one_way" && kinds.every((kind) => kind === "flight");
  return {
    ...Object.fromEntries(gaps.map((field) => [field, proposal[field]])),
    ...(hasPlainEnd && { tripType: undefined, nights: undefined }),
    ...(isEndless && { nights: undefined }),
    products: extended(plain.products, products),
    places: extended(plain.places, places),
    dates: extended(plain.dates, hasEnd ? dates.filter(({ role }) => role === "start") : dates),
    amenities: extended(plain.amenities, amenities),
    times: plain.times.length > 0 ? undefined : extended([], proposal.times),
    budgets: plain.budgets.length > 0 ? undefined : extended([], proposal.budgets),
    hotelName: plain.hotelName ? undefined : nameOf(proposal.hotelName),
    landmark: plain.landmark ? undefined : nameOf(proposal.landmark),
    theme:
      plain.theme || plain.places.some(({ role }) => role !== "origin")
        ? undefined
        : proposal.theme,
  };
}

function isWithdrawn({ withdrawn }: Intent, field: string): boolean {
  return withdrawn.some((wish) => wish === field);
}

/** A trip has two ends: the one called `other`, and the one that every remaining role may mean. */
function isFree(role: string, other: string, taken: { role: string }[]): boolean {
  return taken.length < 2 && taken.every((it) => (it.role === other) !== (role === other));
}
