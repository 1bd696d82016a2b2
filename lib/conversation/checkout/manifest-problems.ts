import type { ManifestProblem } from "@/lib/booking/manifest-check";
import { say } from "@/lib/replies/statement";
import { manifestStatements } from "@/lib/replies/trip-statements";
import { dayOfAges } from "@/lib/travel/itinerary";
import { type Manifest, partyOn } from "@/lib/travel/party";
import { assumedParty } from "../state/searches";
import type { Turn } from "../turn/turn";

/** Says why these travelers cannot be booked, marks the form's fields, and offers a way on. */
export function tellManifestProblems(
  turn: Turn,
  { travelers }: Manifest,
  problems: ManifestProblem[],
): void {
  turn.say(...manifestStatements(problems));
  const offerKeys = problems.flatMap((problem) =>
    "offerKeys" in problem ? problem.offerKeys : [],
  );
  turn.update({ travelerFaults: problems.flatMap(fieldsOf) });
  if (offerKeys.length > 0) turn.update({ passportsAskedFor: [...new Set(offerKeys)] });

  if (!problems.some(({ kind }) => kind === "ages" || kind === "too_old_for_lap")) return;
  const { plan } = turn.state;
  const party = partyOn(
    dayOfAges(plan) ?? turn.today,
    travelers,
    assumedParty(plan)?.lapInfants ?? 0,
  );
  if (party.adults > 0) turn.suggest(say("checkout.tapAges"), { type: "set_party", ...party });
}

function fieldsOf(problem: ManifestProblem): string[] {
  switch (problem.kind) {
    case "phone_country":
      return ["contact.phone"];
    case "no_passport":
      return [`travelers.${problem.position}.passport.number`];
    case "passport_expires":
      return [`travelers.${problem.position}.passport.expiresOn`];
    default:
      return [];
  }
}
