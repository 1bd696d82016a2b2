import { z } from "zod";
import type { Credentials } from "@/lib/platform/credentials";
import type { Limits } from "../context";
import { urlAt } from "../http/exchange";
import { type Gateway, gatewayTo, type Reply } from "../http/gateway";
import { tokensFrom } from "../http/tokens";
import type { Failed } from "../outcomes";
import { failed, lenientList, UNREADABLE } from "../parsing";

const QUOTA_EXCEEDED = 38195;

const issueSchema = z.object({
  code: z.coerce.number().optional().catch(undefined),
  title: z.string().default(""),
  detail: z.string().default(""),
});
export type Issue = z.infer<typeof issueSchema>;

const issuesSchema = z.object({ errors: lenientList(issueSchema) });

export function amadeusGateway(
  { baseUrl, clientId, clientSecret }: NonNullable<Credentials["amadeus"]>,
  limits: Limits,
): Gateway {
  const form = {
    grant_type: "client_credentials",
    client_id: clientId,
    client_secret: clientSecret,
  };
  return gatewayTo(
    {
      baseUrl,
      mediaType: "application/vnd.amadeus+json",
      tokens: tokensFrom(
        {
          method: "POST",
          url: urlAt(baseUrl, "/v1/security/oauth2/token"),
          headers: { "content-type": "application/x-www-form-urlencoded" },
          body: new URLSearchParams(form).toString(),
        },
        limits.readMs,
      ),
      isOutOfQuota: (reply) => hasIssue(reply, [QUOTA_EXCEEDED]),
    },
    limits,
  );
}

/** The errors in a reply, whatever its HTTP status. */
export function issuesIn({ body }: Reply): Issue[] {
  return issuesSchema.safeParse(body).data?.errors ?? [];
}

export function hasIssue(reply: Reply, codes: readonly number[]): boolean {
  return issuesIn(reply).some(({ code }) => code !== undefined && codes.includes(code));
}

/** Codes and titles only: an error's detail can quote a traveler's name. */
export function describe(issues: readonly Issue[]): string {
  return issues.map(({ code, title }) => `${code ?? ""} ${title}`.trim()).join("; ");
}

/** Why a reply holds no answer. */
export function failureIn(reply: Reply): Failed {
  const issues = issuesIn(reply);
  return issues.length > 0 ? failed("supplier_error", describe(issues)) : UNREADABLE;
}
