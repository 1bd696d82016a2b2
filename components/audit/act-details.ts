import { supplierLabel } from "../options/wording";
import { RULE_LABELS } from "../policy/rule-labels";
import type { AuditEvent } from "./events";
import { inWords, STAFF_READER } from "./staff-reader";

const MOST_OPTIONS_NAMED = 4;

const { money, time, list } = STAFF_READER.format;

/** What an event on the organization's chain was about, a line each. */
export function detailsOf({ data, personal }: AuditEvent): string[] {
  const { rules, maxTotal, until, changes = [], parts = [] } = data;
  const words = personal?.note ?? personal?.reason;
  const terms = [
    rules?.length && `Rules: ${list(rules.map((rule) => RULE_LABELS[rule].toLowerCase()))}`,
    maxTotal && `up to ${money(maxTotal)}`,
    maxTotal && until && `until ${time(until)}`,
  ];
  return [
    personal?.traveler && `Traveler: ${personal.traveler}`,
    optionsLine(personal?.options ?? []),
    terms.filter(Boolean).join(", "),
    ...changes.map(({ rule, was, now }) => `${rule}: ${was ?? "no rule"} → ${now ?? "no rule"}`),
    ...parts.map(
      ({ kind, supplier, price, commission, net, discount, margin }) =>
        `${inWords(kind)} at ${supplierLabel(supplier)}: price ${money(price)}, commission ${money(commission)}, net rate ${money(net)}, discount ${money(discount)}, margin ${money(margin)}`,
    ),
    words && `“${words}”`,
  ].filter((line): line is string => !!line);
}

function optionsLine(options: string[]): string | undefined {
  if (options.length === 0) return undefined;
  const more = options.length - MOST_OPTIONS_NAMED;
  const named = options.slice(0, MOST_OPTIONS_NAMED).join("; ");
  return `Options: ${named}${more > 0 ? `; and ${more} more` : ""}`;
}
