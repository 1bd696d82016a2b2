import type { RequestSummary } from "@/lib/travel/request-summary";
import { type AuditEvent, chaptersOf, type Entry, isTravelers } from "./events";

/** All that the trail records of how one reply came about. */
export type Explanation = {
  reply: AuditEvent;
  /** What the traveler said or did. Absent when the assistant spoke first. */
  prompt?: AuditEvent;
  understood?: AuditEvent;
  /** The trip as it was understood: each leg, stay and car. */
  parts: RequestSummary[];
  work: Entry[];
  /** The policy then in force. */
  policy?: { policy: string; version: string };
  withheldBy: string[];
  wasWordingBlocked: boolean;
};

const TOLD_ELSEWHERE = ["message_shown", "request_understood"];

export function explain(events: AuditEvent[], messageSeq: number): Explanation | undefined {
  const at = events.findIndex((event) => isReply(event) && event.data.seq === messageSeq);
  const reply = events[at];
  if (!reply) return undefined;
  const before = events.slice(0, at);
  // One turn may end in several messages, which share all that led to them.
  const workEnd = before.findLastIndex((event) => !isReply(event)) + 1;
  const lastReply = before.slice(0, workEnd).findLastIndex(isReply);
  const lastPrompt = before.findLastIndex(isTravelers);
  const own = before.slice(Math.max(lastReply, lastPrompt) + 1);

  const verdicts = (node: string): AuditEvent["data"][] =>
    own.map(({ data }) => data).filter((data) => data.node === node);
  const applied = before.findLast(({ type }) => type === "policy_applied")?.data;
  const version = verdicts("policy_gate").at(-1)?.policyVersion ?? applied?.version;
  const work = own.filter(
    ({ type, data }) => !TOLD_ELSEWHERE.includes(type) && data.node !== "wording",
  );
  const understood = own.find(({ type }) => type === "request_understood");
  // An event may hold only the flat request, which has the first part of each kind.
  const { request = {}, parts = [request] } = understood?.personal ?? {};
  return {
    reply,
    prompt: lastPrompt > lastReply ? before[lastPrompt] : undefined,
    understood,
    parts: parts.filter((part) => Object.values(part).some(Boolean)),
    work: chaptersOf(work).flatMap(({ entries }) => entries),
    policy: applied?.policy && version ? { policy: applied.policy, version } : undefined,
    withheldBy: [...new Set(verdicts("policy_gate").flatMap(({ reasons = [] }) => reasons))],
    wasWordingBlocked: verdicts("wording").some(({ verdict }) => verdict === "blocked"),
  };
}

function isReply({ type }: AuditEvent): boolean {
  return type === "message_shown";
}
