import type { Command } from "@/lib/commands/command";
import { kindOfPartId } from "@/lib/travel/plan";
import type { Aspect, Candidate, Effect } from "./aspect";
import { by, grounds } from "./aspect";

// What a message does that is neither an edit nor about the options.

function keyOf({ context, before, after }: Effect, command: Command): string | undefined {
  if (command.type === "start_over") return after.parts.length === 0 ? command.type : undefined;
  if (command.type !== "cancel_trip") return PLAIN.find((it) => it === command.type);
  const kinds = command.kinds ?? command.partIds?.map(kindOfPartId) ?? [];
  const isWhole = kinds.length === before.parts.length || context.phase !== "booked";
  return `cancel ${isWhole ? "" : kinds}`;
}

const PLAIN = ["undo", "handoff", "unselect", "reverse_route"] as const;

export const acts: Aspect = {
  name: "act",
  family: "act",
  claimOf(effect) {
    const key = effect.commands.map((it) => keyOf(effect, it)).find(Boolean);
    return key ? { key } : undefined;
  },
  candidates({ context, whole, message }): Candidate[] {
    const { plan, phase, journeyId: tripId } = context;
    const act = (key: string, command: Command): Candidate => ({
      key,
      commands: [command],
      ...by(whole, key),
    });
    const said = message.text;
    const always = [act("handoff", { type: "handoff", cause: "frustration", said })];
    if (phase !== "booked")
      return [
        ...always,
        ...(["undo", "unselect", "reverse_route"] as const).map((type) => act(type, { type })),
      ];
    const parts = plan.parts.length > 1 ? plan.parts : [];
    const cancelling = by(whole, "cancel");
    return [
      ...always,
      { key: "cancel ", commands: [{ type: "cancel_trip", tripId }], ...cancelling },
      ...parts.map(({ kind }) => ({
        key: `cancel ${kind}`,
        commands: [{ type: "cancel_trip" as const, tripId, kinds: [kind] }],
        ...grounds(cancelling, by(whole, "drop product", `drop ${kind}`, `about ${kind}`)),
      })),
    ];
  },
};
