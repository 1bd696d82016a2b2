import type { Message } from "../roles/message";
import { acts } from "./aspects/acts";
import type { Aspect, Claim, Effect, Family, Grounds } from "./aspects/aspect";
import { by, FAMILIES, given, grounds } from "./aspects/aspect";
import { browsing, choices } from "./aspects/choices";
import { days } from "./aspects/days";
import { type Evidence, evidenceOf } from "./aspects/evidence";
import { hours } from "./aspects/hours";
import { limits } from "./aspects/limits";
import { adults, children } from "./aspects/party";
import { products } from "./aspects/products";
import { questions } from "./aspects/questions";
import { route } from "./aspects/route";
import { isBeyond } from "./scope";

/** In the order in which their claims are carried out. */
export const ASPECTS: Aspect[] = [
  ...choices,
  ...products,
  route,
  days,
  adults,
  children,
  ...hours,
  ...limits,
  browsing,
  questions,
  acts,
];

/** The answers that a message could give to one aspect, beside the answer of none. */
export type Ballot = {
  aspect: Aspect;
  /** The grammar's own answer, which is the first entry. */
  heard?: Claim;
  entries: (Grounds & { claim: Claim; isHeard: boolean })[];
};

/** The families that one message may speak of together. */
export type Mix = Grounds & { families: Family[] };

/** Ballots are costly, so only those of the families that a message may speak of are drawn up. */
export type Poll = {
  /** That the message says more than the aspects can. */
  beyond: Grounds;
  mixes: Mix[];
  heard: Family[];
  ballotsOf(family: Family): Ballot[];
};

const MAX_FAMILIES = 3;
const MIXES = Array.from({ length: 2 ** FAMILIES.length }, (_, bits) =>
  FAMILIES.filter((_, at) => bits & (2 ** at)),
).filter(({ length }) => length <= MAX_FAMILIES);

export function isCovered(claim: Claim | undefined, key: string): boolean {
  return claim !== undefined && (claim.key === key || !!claim.covers?.(key));
}

export function familiesOf(claims: (Claim | undefined)[]): Family[] {
  return FAMILIES.filter((family) => ASPECTS.some((it, at) => it.family === family && claims[at]));
}

function ballotOf(aspect: Aspect, heard: Claim | undefined, evidence: Evidence): Ballot {
  const { name } = aspect;
  const agreeing = grounds(by(evidence.whole, "heard"), given(`${name} heard`));
  const otherwise = heard ? "heard otherwise" : "unheard";
  const differing = given(otherwise, `${name} ${otherwise}`);
  const entries = aspect.candidates(evidence).map((claim) => {
    const isHeard = isCovered(heard, claim.key);
    return { claim, isHeard, ...grounds(claim, isHeard ? agreeing : differing) };
  });
  if (!heard) return { aspect, entries };
  const isAlone = entries.every(({ isHeard }) => !isHeard);
  const own = grounds(
    agreeing,
    by(evidence.whole, "heard alone"),
    given(`${name} heard alone ${isAlone}`),
  );
  // The grammar knows limits that no candidate has, such as a wish for a red-eye.
  const rivals = isAlone && aspect.family === "limit" ? [] : entries;
  return { aspect, heard, entries: [{ claim: heard, isHeard: true, ...own }, ...rivals] };
}

/** What the grammar did that is no claim. */
function asidesOf({ commands }: Effect): string[] {
  const telling = ["ask_pages", "unheard", "offer_edit", "agree", "decline", "start_over"];
  return commands.flatMap((it) => {
    if (it.type === "note") return it.about;
    if (it.type === "chat") return it.topic;
    return telling.includes(it.type) ? it.type : [];
  });
}

/** `effect` is that of the grammar's commands. */
export function pollFor(message: Message, effect: Effect): Poll {
  const claims = ASPECTS.map((aspect) => aspect.claimOf(effect));
  const names = ASPECTS.flatMap(({ name }, at) =>
    claims[at] ? (name === "act" ? claims[at].key : name) : [],
  );
  const evidence = evidenceOf(message, effect.context, [
    ...names,
    ...asidesOf(effect),
    ...(isBeyond(effect) ? ["beyond"] : []),
  ]);
  const heard = familiesOf(claims);
  const spoken = new Map(FAMILIES.map((it) => [it, by(evidence.whole, `mix with ${it}`)]));
  const mixes = MIXES.map((families) => {
    const size = by(evidence.whole, `mix of ${families.length}`);
    const facts = given(`mix ${families}`, `mix heard ${families.join() === heard.join()}`);
    return { families, ...grounds(size, facts, ...families.map((it) => spoken.get(it) ?? {})) };
  });
  return {
    beyond: by(evidence.whole, "beyond", `beyond if heard ${isBeyond(effect)}`),
    mixes,
    heard,
    ballotsOf: (family) =>
      ASPECTS.flatMap((it, at) => (it.family === family ? ballotOf(it, claims[at], evidence) : [])),
  };
}
