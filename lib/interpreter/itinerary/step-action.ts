import type { Item } from "../grammar/entities";
import type { Step } from "../intent/step";
import type { Message } from "../roles/message";
import { after, productOf, says } from "../roles/message";
import { is } from "../words/word";
import type { Clause } from "./clauses";

// Whether a clause adds its part, changes it or removes it, where its verb says.

/** Those who stay with friends need no hotel. */
export function isGuest(clause: Message): boolean {
  const hasHost = says(clause, "stay") && says(clause, "unit:companion", "someone");
  if (!hasHost || says(clause, "product:hotel", "unit:room")) return false;
  return clause.baseLanguage === "zh" ? !says(clause, "and") : says(clause, "with", "at", "of");
}

/** "No hotel", "I don't fly". */
function isDenied(clause: Clause): boolean {
  const isTravel = (item: Item): boolean => productOf(item) !== undefined || is(item, "go", "stay");
  return clause.items.some((it, at) => is(it, "not") && after(clause, at).some(isTravel));
}

/** With a wish beside it, a refusal is of the wish: "I don't want the second flight before 10". */
function removes(clause: Clause, step: Step): boolean {
  if (step.kind === "hotel" ? isGuest(clause) : step.kind === "flight" && step.isOverland)
    return true;
  if (step.kind === "car" && step.place && step.place === clause.places.refused && !step.dropOff)
    return true;
  if ((step.replaces ?? step.hotel ?? step.dropOff) || says(clause, "cutShort")) return false;
  const isDropped = says(clause, "remove", "act:cancel_trip");
  if (step.start) return isDropped && !says(clause, "dropOff", "change");
  if (step.end ?? step.times ?? step.nights ?? step.extraNights) return false;
  const isCalledOff = says(clause, "act:disrupted") && !step.isNamed;
  return isDropped || isCalledOff || isDenied(clause);
}

/** "A second hotel", "one more hotel". */
function isOneMore({ items }: Clause): boolean {
  return items.some(
    (it, at) =>
      (is(it, "ordinal") && is(items[at - 1], "a")) ||
      (is(it, "more") && is(items[at + 1], "product")),
  );
}

export function actionIn(clause: Clause, step: Step): Step["action"] {
  if (removes(clause, step)) return "remove";
  if (says(clause, "change", "move", "rebook") && !says(clause, "add")) return "change";
  return isOneMore(clause) || says(clause, "add", "too") ? "add" : undefined;
}
