import { checkAnswer } from "@/lib/interpreter/model/check-answer";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { addDays } from "@/lib/travel/time";
import { conversationsIn, openingOf, read } from "../interpreter/conversations";
import { reading } from "./model-server";

// Spoils one value of each labelled change, as a weak model would, and keeps its true quotation.

const DAY = /^(date|checkIn|checkOut|pickUpDate|dropOffDate)$/;
const HOUR = /^(departAfter|departBefore|arriveBy)$/;
const OPPOSITE = {
  from: "to",
  to: "from",
  departAfter: "departBefore",
  departBefore: "departAfter",
};

function wrongValues(field, value) {
  if (typeof value === "number" && field === "leg") return [value === 0 ? 1 : 0];
  if (typeof value === "number") return field === "days" ? [-value, value * 2] : [value + 2];
  if (typeof value !== "string") return [];
  if (DAY.test(field)) return [addDays(value, 2)];
  if (HOUR.test(field)) return [value < "12:00" ? "15:45" : "06:15"];
  if (/^(from|to|place|dropOffPlace)$/.test(field)) return ["Oslo"];
  return field === "partId" && /^hotel/.test(value)
    ? [value === "hotel-1" ? "hotel-2" : "hotel-1"]
    : [];
}

function spoiled(node) {
  return Object.entries(node).flatMap(([field, value]) => {
    const { [field]: _, ...others } = node;
    const inner = field === "wishes" ? spoiled(value) : wrongValues(field, value);
    const turned = OPPOSITE[field] && value && !(OPPOSITE[field] in node);
    return [
      ...inner.map((wrong) => ({ ...node, [field]: wrong })),
      ...(turned ? [{ ...others, [OPPOSITE[field]]: value }] : []),
    ];
  });
}

/** The built-in reader is taken to have read nothing, so that the checks stand alone. */
export function judgeClaims() {
  const [right, wrong] = [[], []];
  for (const language of ["en", "es"]) {
    const openings = new Map();
    for (const conversation of conversationsIn(language)) {
      const [text, later] = conversation.turns;
      if (!conversation.isChoosing || later) continue;
      const context = openings.get(conversation.trip) ?? openingOf(conversation, language);
      openings.set(conversation.trip, context);
      const [command, another] = read(text, context).commands;
      if (another || !/^(update_|shift|set_party|remove_)/.test(command?.type)) continue;
      const message = parseMessage(text, context);
      const nothing = { commands: [], planning: { plan: context.plan, questions: [] }, language };
      const judged = (claim) => ({
        text,
        claim,
        passes:
          checkAnswer(reading([[text, claim]], language), message, context, nothing).kind === "ok",
      });
      right.push(judged(command));
      wrong.push(...spoiled(command).map(judged));
    }
  }
  return { right, wrong };
}
