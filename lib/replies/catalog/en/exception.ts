export const exception = {};
