export const disruption = {};
