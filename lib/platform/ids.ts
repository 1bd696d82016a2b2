import { randomBytes } from "node:crypto";

/** An unguessable id that is safe in a URL and says what it names: "trip_3f9a…". */
export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString("hex")}`;
}
