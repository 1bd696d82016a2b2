import type { Allowance, Caller, Counted } from "@/lib/platform/limits";
import { ADDRESS_HEADER } from "@/lib/platform/listener-headers";
import { currentRuntime } from "@/lib/platform/runtime";
import { problem, waitInWords } from "../_http/problem";

const UNITS: Record<Counted, string> = {
  turns: "messages and actions a minute",
  searches: "searches an hour",
  worlds: "new worlds an hour",
  passcodes: "wrong passcodes in 15 minutes",
};

export function callerOf({ headers }: Request, visitor?: { userId: string } | null): Caller {
  return { visitor: visitor?.userId, address: headers.get(ADDRESS_HEADER) ?? undefined };
}

/** Counts one against the caller, and gives the refusal if that is one too many. */
export async function refuseOverLimit(
  what: Counted,
  caller: Caller,
): Promise<Response | undefined> {
  const allowance = await currentRuntime().limits.spend(what, caller, 1);
  return allowance.left < 0 ? tooMany(what, allowance) : undefined;
}

export function tooMany(what: Counted, { of, limit, renewsInSeconds }: Allowance): Response {
  const wait = waitInWords(renewsInSeconds);
  const detail = `One ${of} is limited to ${limit} ${UNITS[what]}. Please try again in ${wait}.`;
  const response = problem(429, "too_many_requests", detail);
  response.headers.set("retry-after", String(renewsInSeconds));
  return response;
}
