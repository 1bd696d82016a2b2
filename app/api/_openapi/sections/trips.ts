import { receiptSchema, tripListSchema } from "@/lib/itinerary/schema";
import type { Section } from "../operation";

export const trips: Section = {
  name: "Trips",
  description: "What a traveler has booked. A trip is changed or cancelled in its conversation.",
  operations: {
    "GET /trips": {
      id: "listTrips",
      summary: "List the visitor's trips",
      access: "guest",
      answer: tripListSchema,
    },
    "GET /trips/{id}/receipt": {
      id: "getReceipt",
      summary: "Read a booked trip's receipt",
      access: "guest",
      answer: receiptSchema,
    },
    "GET /trips/{id}/calendar": {
      id: "downloadCalendar",
      summary: "Download a booked trip as a calendar file",
      access: "guest",
      media: { "text/calendar": "An event for each flight, stay and rental" },
    },
  },
};
