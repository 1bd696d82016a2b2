import type { OrderRequest, RequestType } from "@/lib/travel/special-request";

// Hotels take requests as free text. Reservation systems want it short, in plain capitals.

const NOTES = new Map<RequestType, string>([
  ["crib", "CRIB"],
  ["late_arrival", "LATE ARRIVAL"],
  ["early_check_in", "EARLY CHECK IN"],
  ["pet", "PET"],
  ["service_animal", "SERVICE ANIMAL"],
]);

export const HOTEL_REQUESTS = [...NOTES.keys()];

export function noteToHotel(requests: OrderRequest[] = []): string | undefined {
  const notes = [...NOTES].flatMap(([type, note]) =>
    requests.some((it) => it.type === type) ? note : [],
  );
  return notes.length > 0 ? `GUEST REQUESTS ${notes.join(" AND ")}` : undefined;
}
