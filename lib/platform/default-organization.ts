/** The organization of a visitor who names no world. */
export function defaultOrganizationIdOf(isSandbox: boolean): string {
  return isSandbox ? "default" : "live";
}
