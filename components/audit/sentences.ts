import { quoteSummarySchema, tripStatusSchema } from "@/lib/booking/summary";
import type { Money } from "@/lib/travel/money";
import type { I18n } from "../i18n/translator";
import { supplierLabel } from "../options/wording";
import { type AuditEvent, type Entry, isTravelers } from "./events";
import { resultOf } from "./results";

export function headingOf(opening: AuditEvent, { t }: I18n): string {
  if (!isTravelers(opening)) return t("audit.opened");
  const text = opening.personal?.text;
  if (text) return t("audit.said", { text });
  return t("audit.action", { action: opening.data.action ?? "other" });
}

export function sentenceOf({ event, count }: Entry, i18n: I18n): string {
  const { type, data } = event;
  const { t, format } = i18n;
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
    case "node_verdict":
      return verdictOf(data, result, i18n);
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
      return t("audit.consent", { amount: money(data.dueNow) });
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
      const status = tripStatusSchema.catch("booking").parse(data.status);
      return t("audit.trip", { status: t(`trip.title.${status}`), amount: money(data.charged) });
    }
    case "case_opened":
      return t("audit.case");
    case "message_shown":
      return t("audit.reply");
    default:
      return t("audit.other");
  }
}

function verdictOf(data: AuditEvent["data"], result: string, { t }: I18n): string {
  const { node = "other", kind = "other", counts } = data;
  const step = t("audit.node", { node, kind });
  const isCounted = node === "search" || node === "policy_gate" || node === "verification_gate";
  return t("audit.step", {
    step,
    result: isCounted && counts ? t(`audit.counts.${node}`, counts) : result,
  });
}
