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

/** A browser's secret for one role, and the world that it entered last. */
type Pass = { secret: string; lastWorld: string };

const PASS_LIFETIME_SECONDS = 30 * 24 * 60 * 60;
const DEFAULT_NAMES = { agent: "Sam", admin: "Alex" } satisfies Record<StaffRole, string>;

/**
 * Who this browser has entered a world as: by default, the world that it entered last. In live mode
 * a pass opens nothing.
 */
export async function sandboxStaffOf(
  runtime: Runtime,
  headers: Headers,
  world?: string,
): Promise<SandboxStaff> {
  if (!runtime.sandbox) return { agent: null, admin: null };
  const holderOf = async (role: StaffRole): Promise<Staff | null> => {
    const pass = await passOf(runtime, headers, role);
    if (!pass) return null;
    return findStaff(runtime.db, { passDigest: digestOf([pass.secret, world ?? pass.lastWorld]) });
  };
  return { agent: await holderOf("agent"), admin: await holderOf("admin") };
}

/** A browser that enters again stays the same person, and it stays staff of its other worlds. */
export async function enterAsStaff(
  runtime: Runtime,
  headers: Headers,
  { organizationId, role, name }: StaffEntry,
): Promise<{ staff: Staff; setCookies: string[] }> {
  const secret = (await passOf(runtime, headers, role))?.secret ?? randomBytes(32).toString("hex");
  const setCookies = [await passCookie(runtime, role, `${secret}.${organizationId}`)];
  // A request that names no world must find both roles in the same one.
  const otherRole = role === "agent" ? "admin" : "agent";
  const other = await passOf(runtime, headers, otherRole);
  if (other) {
    setCookies.push(await passCookie(runtime, otherRole, `${other.secret}.${organizationId}`));
  }

  const passDigest = digestOf([secret, organizationId]);
  const known = await findStaff(runtime.db, { passDigest });
  const isSame = known?.role === role && (name ?? known.name) === known.name;
  if (isSame) return { staff: known, setCookies };

  const staff = { userId: newId("staff"), name: name ?? DEFAULT_NAMES[role], role, organizationId };
  const now = new Date();
  await runtime.db.$transaction(async (tx) => {
    // Two tabs that enter at once take turns, since the pass can be only one person's.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${passDigest}))`;
    await tx.membership.updateMany({
      where: { passDigest },
      data: { passDigest: digestOf(randomBytes(32).toString("hex")) },
    });
    await tx.user.create({
      data: {
        id: staff.userId,
        name: staff.name,
        email: `${staff.userId}@sandbox.invalid`,
        createdAt: now,
        updatedAt: now,
        membership: { create: { organizationId, role, isApproved: true, passDigest } },
      },
    });
  });
  return { staff, setCookies };
}

/** The Set-Cookie values that end both passes. */
export function leaveAsStaff(runtime: Runtime): Promise<string[]> {
  return Promise.all(staffRoleSchema.options.map((role) => passCookie(runtime, role, "")));
}

async function passOf(runtime: Runtime, headers: Headers, role: StaffRole): Promise<Pass | null> {
  const cookie = parseCookies(headers.get("cookie") ?? "").get(await cookieName(runtime, role));
  const [secret, lastWorld] = cookie?.split(".") ?? [];
  return secret && lastWorld ? { secret, lastWorld } : null;
}

async function cookieName(runtime: Runtime, role: StaffRole): Promise<string> {
  return `${(await cookieKeyOf(runtime)).prefix}.sandbox_${role}`;
}

async function passCookie(runtime: Runtime, role: StaffRole, pass: string): Promise<string> {
  const maxAge = pass ? PASS_LIFETIME_SECONDS : 0;
  return cookieOf(runtime.settings, await cookieName(runtime, role), pass, maxAge);
}
