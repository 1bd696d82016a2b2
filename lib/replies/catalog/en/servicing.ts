export const servicing = {};
