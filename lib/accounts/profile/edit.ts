import type { Database } from "@/lib/platform/database/client";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { airlineCalled } from "./airline-names";
import { withLoyalty } from "./loyalty";
import type { Loyalty, Profile, ProfileEdit } from "./schema";
import { changeProfile } from "./store";

type FieldProblem = { field: string; message: string };

/** Takes an edit in which `problemsInEdit` found nothing. */
export async function replaceProfile(
  db: Database,
  userId: string,
  edit: ProfileEdit,
): Promise<void> {
  const { homeAirport, loyalty, ...rest } = edit;
  const replace = (saved: Profile): Profile => ({
    ...rest,
    home: homeAirport ? findPlaces(homeAirport)[0] : undefined,
    loyalty: loyalty
      .flatMap((it): Omit<Loyalty, "id">[] =>
        it.number
          ? [{ number: it.number, airline: airlineCalled(it.airline ?? "") }]
          : saved.loyalty.filter(({ id }) => id === it.id),
      )
      .reduce(withLoyalty, []),
  });
  await db.$transaction((tx) => changeProfile(tx, userId, replace));
}

/** What a schema cannot tell: places and airlines that do not exist, people not yet born. */
export function problemsInEdit({
  homeAirport,
  loyalty,
  self,
  companions,
}: ProfileEdit): FieldProblem[] {
  const problems: FieldProblem[] = [];
  const places = homeAirport ? findPlaces(homeAirport) : undefined;
  if (places && places.length !== 1) {
    const choices = places.map(({ name, region, code }) => `${code} (${region ?? name})`);
    const message = choices.length
      ? `Several places have that name. Use a code: ${choices.join(", ")}.`
      : `No city or airport is called “${homeAirport}”.`;
    problems.push({ field: "homeAirport", message });
  }
  for (const [index, it] of loyalty.entries()) {
    if (!it.airline || airlineCalled(it.airline)) continue;
    const message = `No airline is called “${it.airline}”. Use its two-character code.`;
    problems.push({ field: `loyalty.${index}.airline`, message });
  }
  const people = [
    ["self", self] as const,
    ...companions.map((it, index) => [`companions.${index}`, it] as const),
  ];
  for (const [path, person] of people) {
    if (!person || new Date(person.bornOn) <= new Date()) continue;
    problems.push({ field: `${path}.bornOn`, message: "A date of birth cannot be in the future." });
  }
  return problems;
}
