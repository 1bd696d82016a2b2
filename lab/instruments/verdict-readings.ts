import { type NodeId, type NodeStatus, nodeStatusSchema } from "./schema";
import type { Facts, NodeReading } from "./trail";
import { capitalized, counted, partNumber, spaced } from "./words";

/** Words a `node_verdict`. `hasSearched` says whether its turn called a supplier's search. */
export function readVerdict(facts: Facts, hasSearched: boolean): NodeReading | undefined {
  const { kind, reasons, counts } = facts;
  const number = partNumber(facts.partId);
  const part = number ? capitalized(kind) + number : `${capitalized(kind || "trip")}${kind && "s"}`;
  const lamp = nodeStatusSchema.catch("failed").parse(facts.verdict);
  const why = reasons.map(spaced).join(", ");
  const { found = 0, withheld = 0, verified = 0, dropped = 0 } = counts ?? {};
  const reading = (node: NodeId, line: string, shown: NodeStatus = lamp): NodeReading => ({
    node,
    subject: kind + number,
    lamp: shown,
    line,
  });

  switch (facts.node) {
    case "hotel_lookup":
      return reading("lookup", LOOKUPS[reasons[0] ?? ""] ?? capitalized(why));
    case "search": {
      const offers = `${number && `${part}: `}${counted(found, `${kind} offer`)}${hasSearched ? "" : ", from the cache"}`;
      if (reasons.length === 0) return reading("search", offers);
      const silent = reasons.map(capitalized).join(" and ");
      return reading("search", `${offers}; ${silent} down`, lamp === "partial" ? "waiting" : lamp);
    }
    case "policy_gate":
      if (counts) {
        const howMany = `${lamp === "blocked" ? "all " : ""}${withheld || "none"}`;
        return reading("policy", `${part}: ${howMany} withheld`);
      }
      // The gate runs again at each repricing, which is news only when it stops something.
      return lamp === "passed" ? undefined : reading("policy", `${part}: ${why}`);
    case "verification_gate":
      return reading(
        "verify",
        `${part}: ${verified} ${hasSearched ? "" : "more "}verified${dropped > 0 ? `, ${dropped} dropped` : ""}`,
      );
    case "trip_check":
      if (lamp === "passed") return reading("trip_check", "The trip can be taken");
      return lamp === "partial"
        ? reading("trip_check", `Warns: ${why}`, "warned")
        : reading("trip_check", `Stops it: ${why}`);
    case "quote":
      return lamp === "passed" ? undefined : reading("quote", `No quote: ${why}`);
    case "consent":
      return {
        ...reading("consent", lamp === "passed" ? "Price and terms unchanged" : `Void: ${why}`),
        subject: "recheck",
      };
    default:
      return undefined;
  }
}

const LOOKUPS: Record<string, string> = {
  found: "A supplier lists it",
  not_found: "No supplier lists that name",
};
