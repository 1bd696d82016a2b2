import type { NodeId, NodeStatus } from "./schema";
import type { Facts, NodeReading } from "./trail";
import { capitalized, partNumber, spaced } from "./words";

type Write = { node: NodeId; subject: string; done: string };

/** A reply says only that the request was taken. What the supplier holds is read back. */
const WRITES: Record<string, (part: string) => Write> = {
  authorize: () => ({ node: "authorize", subject: "Card", done: "held, not charged" }),
  hold: (part) => ({ node: "hold", subject: part, done: "the supplier said OK" }),
  ticket: (part) => ({ node: "ticket", subject: part, done: "the supplier said OK" }),
  book: (part) => ({
    node: part.startsWith("Flight") ? "ticket" : "book",
    subject: part,
    done: "the supplier said OK",
  }),
  capture: () => ({ node: "capture", subject: "Card", done: "charged" }),
  void: (part) => ({ node: "undo", subject: part.replace("Flight", "Ticket"), done: "voided" }),
  cancel: (part) => ({ node: "undo", subject: part, done: "cancelled" }),
  release: () => ({ node: "undo", subject: "Card hold", done: "released" }),
  refund: () => ({ node: "undo", subject: "Card", done: "refunded" }),
};

const RECORDS: Record<string, [NodeStatus, string]> = {
  complete: ["passed", "confirmed in the record"],
  held: ["passed", "seats held, no ticket"],
  authorized: ["passed", "held"],
  captured: ["passed", "charged"],
  requested: ["waiting", "requested, not confirmed"],
  partly_ticketed: ["waiting", "a ticket is missing"],
  processing: ["waiting", "processing"],
  needs_authentication: ["waiting", "waiting for the bank"],
  not_found: ["waiting", "not in the records"],
  refused: ["failed", "not confirmed in the record"],
  retimed: ["waiting", "the schedule has changed"],
  cancelled: ["undone", "nothing is live"],
  released: ["undone", "released"],
};

/** A seat held for a disrupted traveler, who has yet to ask for it. */
const REPLACEMENT_LAMPS: Record<string, NodeStatus> = {
  held: "passed",
  taken: "passed",
  refused: "failed",
  lost: "failed",
  released: "undone",
};

/** Words a `step` or an `undo` of the booking. */
export function readStep({ op, partId, outcome }: Facts): NodeReading | undefined {
  const [target = "", verb = ""] = op.split(".");
  const part = target === "payment" ? "Card" : capitalized(target) + partNumber(partId);
  if (verb === "read_back") {
    const [lamp, seen] = RECORDS[outcome] ?? ["failed", spaced(outcome)];
    return { node: "read_back", subject: part, lamp, line: `${part}: ${seen}` };
  }
  if (target === "replacement") {
    const lamp = REPLACEMENT_LAMPS[outcome] ?? "waiting";
    return { node: "hold", subject: part, lamp, line: `${part}: ${spaced(outcome)}` };
  }
  const write = WRITES[verb]?.(part);
  if (!write) return undefined;
  const { node, subject } = write;
  const [lamp, result] = resultOf(outcome, write);
  return { node, subject, lamp, line: `${subject}: ${result}` };
}

function resultOf(outcome: string, { node, done }: Write): [NodeStatus, string] {
  const [code, why] = spaced(outcome).split(": ");
  const because = why ? ` (${why})` : "";
  if (code === "sent") return ["running", "sent"];
  if (code === "accepted") return [node === "undo" ? "undone" : "passed", done];
  if (code === "unknown") return ["waiting", `outcome unknown${because}`];
  return ["failed", `${node === "undo" ? `not ${done}` : "refused"}${because}`];
}

/** The ways in which a record can contradict the OK that it came with. */
const REFUSED_IN_THE_RECORD = [
  "sold_out",
  "waitlisted",
  "not_accepted",
  "schedule_changed",
  "cancelled_by_supplier",
  "unrecognized_status",
];

/** When a trip unwinds right after an OK, the record inside that OK is what stopped it. */
export function readUnwinding({ outcome }: Facts, last?: NodeReading): NodeReading | undefined {
  const wasOrder = last && ["hold", "ticket", "book"].includes(last.node);
  if (!wasOrder || last.lamp !== "passed" || !REFUSED_IN_THE_RECORD.includes(outcome)) return;
  const { subject } = last;
  const line = `${subject}: the record says ${spaced(outcome)}`;
  return { node: "read_back", subject, lamp: "failed", line };
}
