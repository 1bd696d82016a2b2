// What only the listener knows of a request. It writes these over whatever a client sent.

/** The caller's address, or for IPv6 its network. Absent when it is this machine. */
export const ADDRESS_HEADER = "x-holdfast-address";

/** Present when others than this machine's own users can reach the app. */
export const EXPOSED_HEADER = "x-holdfast-exposed";

/** What lets one page's own inline scripts run. */
export const NONCE_HEADER = "x-holdfast-nonce";

/** Sent by a script that knows the sandbox's passcode. */
export const PASSCODE_HEADER = "x-holdfast-passcode";
