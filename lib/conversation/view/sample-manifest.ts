import type { Manifest, Party, Traveler } from "@/lib/travel/party";
import type { TravelersForm } from "@/lib/travel/passport";
import { addDays, type Day } from "@/lib/travel/time";

const GIVEN_NAMES =
  "Alex Jordan Riley Morgan Casey Taylor Jamie Robin Quinn Avery Drew Sam Charlie Emery Finley Harper Kai Logan".split(
    " ",
  );

/** Made-up travelers of the right ages, so that a sandbox booking needs no typing. */
export function sampleManifest(party: Party, travelDay: Day, today: Day): Manifest {
  const ages = [
    ...Array.from({ length: party.adults }, (_, adult) => 34 + adult),
    ...party.childAges,
    ...Array<number>(party.lapInfants).fill(0),
  ];
  return {
    contact: { email: "alex.sample@example.com", phone: "+13125550142" },
    travelers: ages.map(
      (age, position): Traveler => ({
        givenName: GIVEN_NAMES[position] ?? "Alex",
        familyName: "Sample",
        // Just past a birthday when the trip starts, and never still to be born.
        bornOn: addDays(age === 0 ? today : travelDay, -Math.ceil(age * 365.25) - 14),
        gender: position % 2 === 0 ? "female" : "male",
      }),
    ),
  };
}

export function withSamplePassports(manifest: Manifest, travelDay: Day): TravelersForm {
  const expiresOn = addDays(travelDay, 5 * 365);
  const travelers = manifest.travelers.map((traveler, position) => ({
    ...traveler,
    passport: { number: `SAMPLE${100 + position}`, country: "US", expiresOn },
  }));
  return { ...manifest, travelers };
}
