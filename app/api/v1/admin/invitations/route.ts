import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { letterFor } from "@/app/api/v1/account/letters";
import { invite, listInvitations } from "@/lib/accounts/invitations";
import { newInvitationSchema } from "@/lib/accounts/people-schema";

export const GET = staffRoute("admin", async (_request, { scope }) =>
  Response.json(await listInvitations(scope)),
);

export const POST = staffRoute("admin", async (request, { scope, staff }) => {
  const read = await readBody(request, newInvitationSchema);
  if (read.kind === "refused") return read.response;
  const { language, role } = read.body;
  const sent = await invite(scope, staff, read.body, letterFor("invite", language, role));
  if (sent) return Response.json(sent, { status: 201 });
  return problem(409, "email_taken", "That person has an account. Change their role in the list.");
});
