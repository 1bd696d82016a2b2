import type { Transaction } from "@/lib/platform/database/client";
import { newId } from "@/lib/platform/ids";
import { linkTo, queueMail } from "@/lib/platform/mail/outbox";
import type { Scope } from "@/lib/platform/scope";
import { HOUR_MS } from "@/lib/travel/time";
import { record } from "./record";
import { type Asked, rulesAskedFor } from "./schema";
import type { About } from "./summary";

const ANSWER_WITHIN_MS = 24 * HOUR_MS;

type Request = {
  conversationId: string;
  about: About;
  partId?: string;
  reason: string;
  asked: Asked;
  decideBy: Date;
};

/** A day from now, or when the last of the flights asked for leaves, if that is sooner. */
export function deadlineFor({ options }: Asked, now: Date): Date {
  const departures = options.flatMap(({ listing }) =>
    listing.kind === "flight" ? Date.parse(listing.slices[0].segments[0].departure.at) : [],
  );
  const lastUseful = Math.max(...departures);
  const usual = now.getTime() + ANSWER_WITHIN_MS;
  return new Date(lastUseful > now.getTime() ? Math.min(usual, lastUseful) : usual);
}

/** Belongs in the transaction of the turn that tells the traveler so. */
export async function requestException(
  tx: Transaction,
  scope: Scope,
  request: Request,
): Promise<void> {
  const { conversationId, about, partId, reason, asked, decideBy } = request;
  const { organizationId } = scope;
  const id = newId("exception");
  await tx.policyException.create({
    data: {
      ...{ id, organizationId, conversationId, about, partId, reason, request: asked },
      ...{ status: "pending", toldStatus: "pending" },
      ...{ requestedAt: scope.clock.now(), decideBy, dueAt: decideBy },
    },
    select: { id: true },
  });
  const until = decideBy.toISOString();
  await record(tx, scope, {
    type: "exception_requested",
    data: { exceptionId: id, conversationId, about, partId, rules: rulesAskedFor(asked), until },
    personal: { reason },
  });
  await mailAdmins(tx, scope, id, decideBy);
}

/** The reason stays out of the mail: it may be medical. */
async function mailAdmins(
  tx: Transaction,
  scope: Scope,
  id: string,
  decideBy: Date,
): Promise<void> {
  const admins = await tx.membership.findMany({
    where: {
      organizationId: scope.organizationId,
      role: "admin",
      isApproved: true,
      passDigest: null,
    },
    select: { user: { select: { id: true, email: true } } },
  });
  const text = `A traveler has asked for an exception to the travel policy. It lapses unless someone answers by ${decideBy.toUTCString()}.\n\n${linkTo(scope, "/admin/exceptions")}`;
  for (const { user } of admins) {
    const subject = "A policy exception needs an answer";
    await queueMail(tx, scope, {
      key: `${id}:${user.id}`,
      to: user.email,
      userId: user.id,
      subject,
      text,
    });
  }
}

/** Belongs in the turn's transaction too. A request that was decided first stays decided. */
export async function withdrawException(
  tx: Transaction,
  scope: Scope,
  { id, conversationId }: { id: string; conversationId: string },
): Promise<void> {
  const status = "withdrawn";
  const { count } = await tx.policyException.updateMany({
    where: { id, status: "pending" },
    data: { status, toldStatus: status, dueAt: null },
  });
  const data = { exceptionId: id, conversationId, status };
  if (count > 0) await record(tx, scope, { type: "exception_settled", data });
}
