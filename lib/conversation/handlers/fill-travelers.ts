import { isRefusal } from "@/lib/commands/refusal";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { TravelerDraft } from "@/lib/travel/party";
import { headCount, manifestSchema } from "@/lib/travel/party";
import { fold } from "@/lib/travel/places/spelling";
import { isAllChosen } from "../state/cards";
import { assumedParty } from "../state/searches";
import type { Handler } from "./outcome";
import { aside } from "./outcome";
import { setTravelers } from "./set-travelers";

type Person = TravelerDraft["travelers"][number];

const IDENTITY = ["givenName", "familyName", "bornOn", "gender"] as const;

/** "Mary" is Mary Ann too. */
function isCalled(known: Person, { givenName }: Person): boolean {
  return !!givenName && `${fold(known.givenName ?? "")} `.startsWith(`${fold(givenName)} `);
}

/** Whose details these are: one of that name, else the first who lacks them, else the only one. */
function positionOf(said: Person, people: Person[], taken: number[]): number {
  const find = (test: (known: Person) => boolean): number =>
    people.findIndex((known, at) => !taken.includes(at) && test(known));
  const positions = [
    find((known) => isCalled(known, said)),
    find((known) => IDENTITY.every((field) => !(said[field] && known[field]))),
    find(() => people.length === 1),
  ];
  return positions.find((at) => at >= 0) ?? -1;
}

function missingFrom({ travelers, contact }: TravelerDraft): Statement[] {
  const fields = [
    travelers.some((it) => !it.givenName || !it.familyName) && "name",
    travelers.some((it) => !it.bornOn) && "bornOn",
    travelers.some((it) => !it.gender) && "gender",
    !contact.email && "email",
    !contact.phone && "phone",
  ];
  return fields
    .filter((field) => field !== false)
    .map((field) => say("checkout.detail", { field }));
}

/** Details typed in the chat go into the travelers' form, which is sent once it is full. */
export const fillTravelers: Handler<"fill_travelers"> = (state, said, context) => {
  const known = state.travelerDraft ?? state.manifest;
  const party = assumedParty(state.plan);
  const count = party ? headCount(party) : said.travelers.length;
  const travelers = Array.from({ length: count }, (_, at): Person => ({ ...known?.travelers[at] }));
  const taken: number[] = [];
  for (const person of said.travelers) {
    const at = positionOf(person, travelers, taken);
    if (at < 0) return aside(say("checkout.whoseDetails", { count }));
    const was = travelers[at] ?? {};
    travelers[at] = {
      ...was,
      ...person,
      ...(isCalled(was, person) && { givenName: was.givenName }),
    };
    taken.push(at);
  }
  const draft = { travelers, contact: { ...known?.contact, ...said.contact } };
  const manifest = manifestSchema.safeParse(draft).data;
  if (manifest) {
    const outcome = setTravelers(state, { type: "travelers", ...manifest }, context);
    if (isRefusal(outcome) || !outcome.state?.manifest) return outcome;
    return { ...outcome, say: [[say("checkout.travelersSaved")]] };
  }
  const missing = missingFrom(draft);
  const lacks =
    missing.length > 0
      ? say("checkout.detailsMissing", { fields: { all: missing } })
      : say("checkout.detailsUnfit");
  return {
    state: { ...state, travelerDraft: draft },
    say: [[lacks]],
    next: isAllChosen(state) ? "done" : "resume",
  };
};
