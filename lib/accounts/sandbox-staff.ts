import { randomBytes } from "node:crypto";
import { parseCookies } from "better-auth/cookies";
import { z } from "zod";
import { cookieOf } from "@/lib/platform/cookies";
import { digestOf } from "@/lib/platform/digest";
import { newId } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import { cookieKeyOf } from "./cookie-key";
import { personNameSchema } from "./person-name";
import { findStaff, type Staff, type StaffRole, staffRoleSchema } from "./staff";

export const staffEntrySchema = z.strictObject({
  role: staffRoleSchema,
  name: personNameSchema.optional(),
});
type StaffEntry = z.infer<typeof staffEntrySchema> & { organizationId: string };

/** Each role has a cookie of its own, so that one browser can be traveler, agent and admin. */
type SandboxStaff = Record<StaffRole, Staff | null>;

const PASS_LIFETIME_SECONDS = 30 * 24 * 60 * 60;
const DEFAULT_NAMES = { agent: "Sam", admin: "Alex" } satisfies Record<StaffRole, string>;

/** Who this browser has entered as. In live mode a pass opens nothing. */
export async function sandboxStaffOf(runtime: Runtime, headers: Headers): Promise<SandboxStaff> {
  if (!runtime.sandbox) return { agent: null, admin: null };
  const cookies = parseCookies(headers.get("cookie") ?? "");
  const holderOf = async (role: StaffRole): Promise<Staff | null> => {
    const pass = cookies.get(await cookieName(runtime, role));
    return pass ? findStaff(runtime.db, { passDigest: digestOf(pass) }) : null;
  };
  return { agent: await holderOf("agent"), admin: await holderOf("admin") };
}

/** A browser that enters again stays the same person. It is staff of one world at a time. */
export async function enterAsStaff(
  runtime: Runtime,
  headers: Headers,
  { organizationId, role, name }: StaffEntry,
): Promise<{ staff: Staff; setCookies: string[] }> {
  const passes = await sandboxStaffOf(runtime, headers);
  const otherRole = role === "agent" ? "admin" : "agent";
  const isOtherElsewhere = (passes[otherRole]?.organizationId ?? organizationId) !== organizationId;
  const setCookies = isOtherElsewhere ? [await passCookie(runtime, otherRole, "")] : [];

  const known = passes[role];
  const isSame = known?.organizationId === organizationId && known.role === role;
  if (isSame && (name ?? known.name) === known.name) return { staff: known, setCookies };

  const pass = randomBytes(32).toString("hex");
  const staff = { userId: newId("staff"), name: name ?? DEFAULT_NAMES[role], role, organizationId };
  const now = new Date();
  await runtime.db.user.create({
    data: {
      id: staff.userId,
      name: staff.name,
      email: `${staff.userId}@sandbox.invalid`,
      createdAt: now,
      updatedAt: now,
      membership: { create: { organizationId, role, passDigest: digestOf(pass) } },
    },
  });
  return { staff, setCookies: [...setCookies, await passCookie(runtime, role, pass)] };
}

/** The Set-Cookie values that end both passes. */
export function leaveAsStaff(runtime: Runtime): Promise<string[]> {
  return Promise.all(staffRoleSchema.options.map((role) => passCookie(runtime, role, "")));
}

async function cookieName(runtime: Runtime, role: StaffRole): Promise<string> {
  return `${(await cookieKeyOf(runtime)).prefix}.sandbox_${role}`;
}

async function passCookie(runtime: Runtime, role: StaffRole, pass: string): Promise<string> {
  const maxAge = pass ? PASS_LIFETIME_SECONDS : 0;
  return cookieOf(runtime.settings, await cookieName(runtime, role), pass, maxAge);
}
