import { caseReasonSchema, HANDOFF_TITLES, handoffCauseSchema, REASONS } from "@/lib/cases/reasons";
import { formatMoney, type Money } from "@/lib/travel/money";
import {
  type Machine,
  type NodeId,
  type NodeStatus,
  nodeIdSchema,
  nodeStatusSchema,
} from "./schema";
import { readStep, readUnwinding } from "./step-readings";
import type { Facts, NodeReading, TrailEvent } from "./trail";
import { readVerdict } from "./verdict-readings";
import { capitalized, spaced } from "./words";

const NODES = nodeIdSchema.options;
/** A new Confirm runs these afresh. */
const BOOKING_NODES = NODES.slice(NODES.indexOf("consent"), NODES.indexOf("person"));

/** The state machine as a conversation's audit trail leaves it. Nothing else lights a node. */
export function machineOf(events: TrailEvent[]): Machine {
  let readings: NodeReading[] = [];
  let last: NodeReading | undefined;
  let hasSearched = false;
  let reached: NodeId[] = [];

  for (const { type, data } of events) {
    if (type === "message_received" || type === "action_received") {
      hasSearched = false;
      reached = [];
    }
    if (type === "supplier_call" && data.op.endsWith(".search")) hasSearched = true;
    if (type === "consent_given") {
      readings = readings.filter(({ node }) => !BOOKING_NODES.includes(node));
    }
    const reading = read(type, data, { hasSearched, last });
    if (!reading) continue;
    const { node, subject } = reading;
    const earlier = readings.findIndex((each) => each.node === node && each.subject === subject);
    readings = earlier < 0 ? [...readings, reading] : readings.with(earlier, reading);
    last = reading;
    reached.push(node);
  }

  const nodes = NODES.map((id) => {
    const own = readings.filter(({ node }) => node === id);
    const lamp = nodeStatusSchema.options.findLast((each) => own.some(({ lamp }) => lamp === each));
    return { id, lamp: lamp ?? "idle", lines: own.map(({ line }) => line) };
  });
  return { nodes, latest: NODES.findLast((node) => reached.includes(node)) ?? null };
}

type Context = { hasSearched: boolean; last?: NodeReading };

function read(type: string, facts: Facts, { hasSearched, last }: Context): NodeReading | undefined {
  switch (type) {
    case "request_understood":
      return only("understand", facts.asks.length > 0 ? "waiting" : "passed", readingOf(facts));
    case "commands_run":
      return only("commands", "passed", commandsIn(facts));
    case "node_verdict":
      return readVerdict(facts, hasSearched);
    case "quote_issued":
      return only("quote", "passed", dues(facts));
    case "consent_given":
      return only("consent", "passed", `Confirm pressed, ${written(facts.dueNow)} due now`);
    case "step":
    case "undo":
      return facts.op === "trip.unwind" ? readUnwinding(facts, last) : readStep(facts);
    case "case_opened": {
      const atRisk = facts.atRisk ? `, ${written(facts.atRisk)} at risk` : "";
      return caseReading(facts, "waiting", `${caseTitle(facts)}${atRisk}`);
    }
    case "case_closed":
      return caseReading(facts, "passed", `Case ${spaced(facts.outcome)}`);
    default:
      return undefined;
  }
}

function only(node: NodeId, lamp: NodeStatus, line: string): NodeReading {
  return { node, subject: "", lamp, line };
}

function caseReading({ reason }: Facts, lamp: NodeStatus, line: string): NodeReading {
  return { node: "person", subject: reason, lamp, line };
}

function readingOf({ parser, asks }: Facts): string {
  if (asks.length > 0) return "Something is missing, so it asks";
  return parser === "model" ? "Read by the model" : "Read by the built-in reader";
}

/** "add_part ×3, set_party": the commands of one turn, under their names in the API. */
function commandsIn({ types }: Facts): string {
  return [...new Set(types)]
    .map((type) => {
      const count = types.filter((each) => each === type).length;
      return count > 1 ? `${type} ×${count}` : type;
    })
    .join(", ");
}

function dues({ dueNow, dueLater }: Facts): string {
  return `${written(dueNow)} due now${dueLater?.minor ? `, ${written(dueLater)} later` : ""}`;
}

function caseTitle({ reason, cause }: Facts): string {
  const handoff = handoffCauseSchema.safeParse(cause);
  if (handoff.success) return HANDOFF_TITLES[handoff.data];
  const known = caseReasonSchema.safeParse(reason);
  return known.success ? REASONS[known.data].title : capitalized(spaced(reason));
}

const written = (amount?: Money): string => (amount ? formatMoney(amount, "en-US") : "nothing");
