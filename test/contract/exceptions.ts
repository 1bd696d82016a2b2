/** Mistakes in the specs themselves, corrected before anything is checked against them. */
export const ERRATA: { file: RegExp; reason: string; correct(spec): void }[] = [
  {
    file: /HotelSearch/,
    reason: "A search's `data` is declared as one hotel, while the spec's own example is a list.",
    correct({ definitions: { MultiResponse } }) {
      MultiResponse.properties.data = { type: "array", items: MultiResponse.properties.data };
    },
  },
  {
    file: /HotelSearch|HotelBooking/,
    reason: "Decimal patterns are escaped twice, so that no amount matches them.",
    correct: function escapeOnce(node) {
      if (typeof node.pattern === "string") node.pattern = node.pattern.replaceAll("\\\\", "\\");
      for (const child of Object.values(node))
        if (child && typeof child === "object") escapeOnce(child);
    },
  },
];

/** Every departure from the specs that is allowed, and why. Any other fails the tests. */
export const EXCEPTIONS: { fault: RegExp; reason: string }[] = [
  {
    fault: /seatmaps request .*lastTicketingDateTime is unknown$/,
    reason: "The offer is sent back as it came, with a field that the seat map's older spec lacks.",
  },
  {
    fault: /^POST \/sabre\/(v2\/auth\/token|websvc|v1\.0\.0\/veh\/pricecheck) has no schema$/,
    reason: "Sabre's token, SOAP and car price check calls have no published schema.",
  },
  {
    fault: /\/sabre\/.*\/flights\/\*\/seats\/\* must have required property 'number'$/,
    reason: "The field's description says that an empty object stands for a traveler with no seat.",
  },
  {
    fault: /^POST \/sabre\/\S+ (401|429|500) has no schema$/,
    reason: "Sabre's gateway gives these, and the specs describe only what passes it.",
  },
  {
    fault:
      /^GET \/amadeus\/v1\/office\/queues\/\d+ has no schema$|(issuance|by-reference) request has no schema$/,
    reason:
      "Enterprise calls, which the public specs lack. The orders that they return are checked.",
  },
  {
    fault: /\/amadeus\/.*\/(bookingStatus|segmentType|brandedFareLabel) is unknown$/,
    reason: "Enterprise fields, newer than the public specs. An offer is sent back as it came.",
  },
  {
    fault: /\/amadeus\/.*\/fareRules is unknown$/,
    reason:
      "The search spec's release notes add fare rules to an offer, and its schema lacks them.",
  },
  {
    fault: /locations\/hotels\/\S+ 200 \/data\/\*\/rating is unknown$/,
    reason:
      "The list can be filtered by rating, but the spec does not show the field. It is optional to us.",
  },
  {
    fault: /locations\/hotel\S* 200 \/data\/\*\/(id must be <= 10|distance\/unit must be equal)/,
    reason: "The specs' own examples have ids above 10, and distances in KM.",
  },
  {
    fault: /hotel-offers\S* 200 \/data(\/\*)?\/hotel\/(type|latitude|longitude) is unknown$/,
    reason: "The spec's own example has these fields.",
  },
  {
    fault: /hotel-orders .*\/roomAssociations\/\* must NOT have more than 1 properties$/,
    reason: "The same schema requires two properties.",
  },
  {
    fault: /hotel-orders 201 .*\/confirmationNumber must match/,
    reason: "The field's description says that a pending booking's number is a row of dots.",
  },
  {
    fault: /^GET \/duffel\/air\/orders request \?offer_id is unknown$/,
    reason:
      "A third party's runs in test mode show this filter working. The community spec lacks it.",
  },
  {
    fault: /^POST \/duffel\/(air\/orders|stays\/bookings) 202 has no schema$/,
    reason: "Duffel documents 202 for an undecided order. The community spec lists only 201.",
  },
  {
    fault:
      /\/duffel\/stays\/.*(rates\/\*\/(name|negotiated_rate_id|estimated_commission_\w+) is unknown|payment_type must be equal|accommodation_location\/address is unknown)/,
    reason: "Duffel's own SDK has these, and the payment type `deposit`. The community spec lags.",
  },
];
