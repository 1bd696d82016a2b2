export const TRIPS_PATH = "/trips";

export function receiptPath(journeyId: string): string {
  return `${TRIPS_PATH}/${journeyId}/receipt`;
}

export function calendarPath(journeyId: string): string {
  return `/api/v1/trips/${journeyId}/calendar`;
}
