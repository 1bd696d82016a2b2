import { createTranslator } from "use-intl/core";
import { sum } from "@/lib/travel/money";
import * as english from "@/messages/pages";
import { createI18n } from "../i18n/translator";
import type { AuditEvent } from "./events";
import type { Reader } from "./reader";

const LOCALE = "en-US";

/** Staff read the traveler's own sentences, about the traveler rather than to them. */
function aboutTraveler<Messages extends object>(messages: Messages): Messages {
  const reworded = JSON.stringify(messages)
    .replace(/\bYou\b/g, "The traveler")
    .replace(/\byou\b/g, "the traveler")
    .replace(/\byour\b/g, "their");
  return JSON.parse(reworded);
}

const i18n = createI18n(LOCALE, { ...english, audit: aboutTraveler(english.audit) });
const inUtc = new Intl.DateTimeFormat(LOCALE, {
  dateStyle: "medium",
  timeStyle: "short",
  timeZone: "UTC",
});

export const STAFF_READER: Reader = {
  ...i18n,
  // The search's days are in UTC too, and colleagues in two places then quote the same times.
  format: { ...i18n.format, time: (instant) => `${inUtc.format(new Date(instant))} UTC` },
  w: createTranslator({ locale: LOCALE, messages: aboutTraveler(english.auditEvent) }),
  other: organizationSentence,
};

const WAYS_IN: Record<string, string> = {
  command_line: ", from the command line",
  member_domain: ", for an address at a member domain",
};

function organizationSentence({ type, data, personal }: AuditEvent): string {
  const margins = data.parts?.map(({ margin }) => margin) ?? [];
  switch (type) {
    case "role_changed": {
      const member = personal?.member ?? "someone";
      if (data.to === "none") return `Ended the membership of ${member}`;
      const how = data.isInvited ? ", by invitation" : (WAYS_IN[data.by ?? ""] ?? "");
      return `Gave ${member} the ${data.to} role${how}`;
    }
    case "personal_data_erased":
      return "A traveler erased their personal data";
    case "policy_saved":
      return `Saved revision ${data.revision} of the policy, version ${data.version}`;
    case "pricing_saved":
      return `Saved revision ${data.revision} of the pricing rules`;
    case "bundle_margin": {
      const total = sum(margins, margins[0]?.currency ?? "USD");
      return `Quoted a package with a margin of ${i18n.format.money(total)}`;
    }
    default:
      return inWords(type);
  }
}

/** "Sold out", for "sold_out". */
export function inWords(code: string): string {
  return code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}
