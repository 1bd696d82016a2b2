export const itinerary = {};
