import { quoteSummarySchema, tripStatusSchema } from "@/lib/booking/summary";
import type { Money } from "@/lib/travel/money";
import { supplierLabel } from "../options/wording";
import { type AuditEvent, type Entry, isTravelers } from "./events";
import type { Reader } from "./reader";
import { resultOf } from "./results";

/** Every other `ask_` command is a question. */
const ASKS_FOR_ACTION = ["ask_group_rate", "ask_exchange"];

export function headingOf(opening: AuditEvent, { t, w }: Reader): string {
  if (!isTravelers(opening)) return t("audit.opened");
  const text = opening.personal?.text;
  if (text) return t("audit.said", { text });
  if (opening.type === "message_received") return w("erasedMessage");
  const { action = "other" } = opening.data;
  const sentence = t("audit.action", { action });
  return sentence === t("audit.action", { action: "other" }) ? w("action", { action }) : sentence;
}

export function sentenceOf({ event, count }: Entry, reader: Reader): string {
  const { type, data } = event;
  const { t, format } = reader;
  const money = (amount?: Money): string => (amount ? format.money(amount) : "");
  const { version = "" } = data;
  const [kind = "other", op = kind] = (data.op ?? "").split(".");
  const result = t(`audit.results.${resultOf(event)}`);
  switch (type) {
    case "disclosure_shown":
      return t("audit.disclosure");
    case "policy_applied":
      return t("audit.policy", { policy: data.policy ?? "other", version });
    case "request_understood":
      return t("audit.understood", { parser: data.parser ?? "", version });
    case "commands_run":
      return commandsOf(data.types ?? [], reader);
    case "node_verdict":
      return verdictOf(data, result, reader);
    case "supplier_call":
      return t("audit.call", {
        supplier: supplierLabel(data.supplier ?? ""),
        what: t("audit.op", { op, kind }),
        count,
        result,
      });
    case "options_shown":
      return t("audit.options", { count: data.optionIds?.length ?? 0 });
    case "quote_issued":
      return t("audit.quote", { amount: money(data.dueNow) });
    case "consent_given":
      return data.refund && !data.dueNow?.minor
        ? reader.w("consentToRefund", { amount: money(data.refund) })
        : t("audit.consent", { amount: money(data.dueNow) });
    case "step":
    case "undo": {
      if (kind === "trip")
        return t(op === "unwind" ? "audit.unwind" : "audit.reconcile", { result });
      const known = quoteSummarySchema.shape.plan.element.shape.op.safeParse(op).data;
      const step = known ? t(`step.${known}`, { kind }) : t("audit.op", { op, kind });
      const sentence = t(`audit.${type}`, { step, result });
      return data.supplier ? `${sentence} (${supplierLabel(data.supplier)})` : sentence;
    }
    case "trip_state": {
      if (data.cause === "cancelling") return reader.w("cancelling");
      const status = tripStatusSchema.catch("booking").parse(data.status);
      return t("audit.trip", {
        status: t(`tripRecord.title.${status}`),
        amount: money(data.charged),
      });
    }
    case "case_opened":
      return t("audit.case");
    case "message_shown":
      return data.wordedBy === "agent" ? reader.w("agentReply") : t("audit.reply");
    default: {
      const sentence = actOf(event, reader) ?? reader.other(event) ?? t("audit.other");
      return [event.personal?.name, sentence].filter(Boolean).join(" · ");
    }
  }
}

/** What people did, and what came of features beside searching and booking. */
function actOf({ type, data, personal }: AuditEvent, { w, format }: Reader): string | undefined {
  const { status = "other", outcome = "other", act = "other" } = data;
  const amount = data.amount ? format.money(data.amount) : "";
  const fields = format.list((data.fields ?? []).map((field) => w("field", { field })));
  const hotel = personal?.hotel ?? "…";
  switch (type) {
    case "profile_saved":
      return w("profileSaved", { fields });
    case "profile_used":
      return w("profileUsed", { fields });
    case "trip_copied":
      return w("tripCopied");
    case "exception_requested":
      return w("exceptionRequested");
    case "exception_settled":
      return w("exceptionSettled", { status });
    case "bundles_shown":
      return w("bundles", { count: data.bundles?.length ?? 0 });
    case "organiser_notice_shown":
      return w("organiser");
    case "group_talks":
      return w("groupTalks", { hotel });
    case "group_answer_entered":
      return w("groupAnswer", { hotel });
    case "refund_state":
      return w("refund", { amount, status });
    case "case_closed":
      return w("caseClosed", { outcome });
    case "desk_act":
      return [w("deskAct", { act }), personal?.locator, amount].filter(Boolean).join(" · ");
    default:
      return undefined;
  }
}

/** "Carried out: add to the trip and set who travels". */
function commandsOf(types: string[], { t, w, format }: Reader): string {
  const phrases = types.map((type) =>
    w("command", {
      type: type.startsWith("ask_") && !ASKS_FOR_ACTION.includes(type) ? "ask" : type,
    }),
  );
  return t("audit.commands", { types: format.list([...new Set(phrases)]) });
}

function verdictOf(data: AuditEvent["data"], result: string, { t }: Reader): string {
  const { node = "other", kind = "other", counts } = data;
  const step = t("audit.node", { node, kind });
  const isCounted = node === "search" || node === "policy_gate" || node === "verification_gate";
  if (!isCounted || !counts) return t("audit.step", { step, result });
  // A change of policy judges only the cards on show.
  const isTakeDown = node === "policy_gate" && counts.passed === undefined;
  const counted = t(isTakeDown ? "audit.counts.takenDown" : `audit.counts.${node}`, counts);
  return t("audit.step", { step, result: counted });
}
