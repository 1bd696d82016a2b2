/**
 * Who may call each route.
 * - anyone: needs no cookie, and answers only with the caller's own things
 * - sandbox: the same, and absent in live mode
 * - owner: the conversation's or the trip's traveler, and no member of staff
 * - account, agent, admin: someone signed in, with at least that role
 */
type Access = "anyone" | "sandbox" | "owner" | "account" | "agent" | "admin";

/** `status` is what an admitted caller gets: 400 where the body is left wrong, to change nothing. */
type Rule = [access: Access, status?: number, body?: object];

export const ROUTES: Record<string, Rule> = {
  "GET /messages/[language]": ["anyone"],
  "GET /api/health": ["anyone"],
  "GET /api/health/live": ["anyone"],
  "GET /api/logo": ["anyone", 404],
  "GET /api/v1/openapi.json": ["anyone"],
  "GET /api/v1/policies": ["anyone"],
  // This world has no Duffel account.
  "POST /api/v1/webhooks/duffel/[organizationId]": ["anyone", 404],
  "POST /api/v1/webhooks/stripe/[organizationId]": ["anyone", 400],

  "GET /api/v1/conversations": ["anyone"],
  "POST /api/v1/conversations": ["anyone", 400],
  "GET /api/v1/conversations/[id]": ["owner"],
  "GET /api/v1/conversations/[id]/audit": ["owner"],
  "GET /api/v1/conversations/[id]/events": ["owner"],
  "POST /api/v1/conversations/[id]/turns": ["owner", 400],
  "GET /api/v1/trips": ["anyone"],
  "GET /api/v1/trips/[id]/calendar": ["owner"],
  "GET /api/v1/trips/[id]/receipt": ["owner"],

  "GET /api/v1/staff": ["agent"],
  "GET /api/v1/desk/queue": ["agent"],
  "POST /api/v1/desk/presence": ["agent", 400],
  "GET /api/v1/desk/cases/[id]": ["agent"],
  "GET /api/v1/desk/cases/[id]/audit": ["agent"],
  "POST /api/v1/desk/cases/[id]/acts": ["agent", 400],
  "GET /api/v1/desk/cases/[id]/group": ["agent"],
  "POST /api/v1/desk/cases/[id]/group": ["agent", 409],

  "GET /api/v1/admin/audit": ["admin"],
  "GET /api/v1/admin/audit/[chainId]": ["admin"],
  "GET /api/v1/admin/audit-events": ["admin"],
  "GET /api/v1/admin/exceptions": ["admin"],
  "POST /api/v1/admin/exceptions/[id]": ["admin", 200, { decision: "decline", note: "No" }],
  "GET /api/v1/admin/invitations": ["admin"],
  "POST /api/v1/admin/invitations": ["admin", 400],
  "DELETE /api/v1/admin/invitations/[id]": ["admin"],
  "GET /api/v1/admin/operations": ["admin"],
  "GET /api/v1/admin/people": ["admin"],
  "PUT /api/v1/admin/people/[userId]": ["admin", 200, { role: "traveler" }],
  "GET /api/v1/admin/policy": ["admin"],
  "PUT /api/v1/admin/policy": ["admin", 400],
  "GET /api/v1/admin/policy/export": ["admin"],
  "POST /api/v1/admin/policy/import": ["admin", 422],
  "POST /api/v1/admin/policy/preview": ["admin", 400],
  "POST /api/v1/admin/policy/restore": ["admin", 400],
  "GET /api/v1/admin/pricing": ["admin"],
  "PUT /api/v1/admin/pricing": ["admin", 400],

  "POST /api/v1/lab/bench": ["sandbox", 400],
  "GET /api/v1/lab/conversations/[id]/instruments": ["owner"],
  "POST /api/v1/lab/scenarios/[id]/comparison": ["sandbox", 404],
  "GET /api/v1/sandbox/inbox": ["sandbox"],
  "GET /api/v1/sandbox/photos/[name]": ["sandbox", 404],
  "POST /api/v1/sandbox/passcode": ["sandbox", 400],
  "DELETE /api/v1/sandbox/staff": ["sandbox"],
  "POST /api/v1/sandbox/worlds": ["sandbox", 400],
  "POST /api/v1/sandbox/worlds/[id]/clock": ["sandbox", 400],
  "POST /api/v1/sandbox/worlds/[id]/events": ["sandbox", 400],
  "POST /api/v1/sandbox/worlds/[id]/faults": ["sandbox", 400],
  "GET /api/v1/sandbox/worlds/[id]/ledger": ["sandbox"],
  "GET /api/v1/sandbox/worlds/[id]/offers": ["sandbox"],
  "POST /api/v1/sandbox/worlds/[id]/payments/[intentId]/authenticate": ["sandbox", 400],
  "POST /api/v1/sandbox/worlds/[id]/staff": ["sandbox", 400],

  "GET /api/v1/account": ["anyone"],
  "POST /api/v1/account/confirm": ["account", 400],
  "POST /api/v1/account/confirm-link": ["account", 400],
  "POST /api/v1/account/invitation": ["anyone", 400],
  "POST /api/v1/account/join": ["anyone", 400],
  "GET /api/v1/account/erasure": ["anyone"],
  "POST /api/v1/account/erasure": ["anyone", 400],
  "GET /api/v1/account/export": ["anyone"],
  "POST /api/v1/account/password": ["account", 400],
  "PUT /api/v1/account/profile": ["anyone", 400],
  "POST /api/v1/account/reset": ["anyone", 400],
  "POST /api/v1/account/reset-link": ["anyone", 400],
  "POST /api/v1/account/sign-in": ["anyone", 400],
  "POST /api/v1/account/sign-up": ["anyone", 400],
  "POST /api/v1/account/travelers": ["anyone", 400],
  // Last, since it ends the sessions that the rows above use.
  "POST /api/v1/account/sign-out": ["anyone"],
};
