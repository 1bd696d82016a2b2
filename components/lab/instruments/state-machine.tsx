import {
  Ban,
  Check,
  Clock,
  Funnel,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
  Undo2,
  X,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Machine, NodeId, NodeStatus } from "@/lab/instruments/schema";
import { classes } from "../../ui/classes";
import { useKeepInView } from "../stage/use-keep-in-view";

const NODE_NAMES: Record<NodeId, string> = {
  understand: "Understand",
  commands: "Run the commands",
  lookup: "Look up a named hotel",
  search: "Search",
  policy: "Policy gate",
  verify: "Verification gate",
  trip_check: "Trip check",
  quote: "Quote",
  consent: "Consent",
  authorize: "Authorize the card",
  hold: "Hold the seats",
  ticket: "Issue the ticket",
  book: "Book the room or car",
  read_back: "Read back",
  capture: "Capture",
  undo: "Undo in reverse",
  person: "Hand to a person",
};

const GOOD = { dot: "bg-accent text-on-accent", text: "text-accent" };
const WARY = { dot: "bg-warning text-surface", text: "text-warning" };
const BAD = { dot: "bg-danger text-surface", text: "text-danger" };

const LAMPS: Record<NodeStatus, { word: string; icon?: LucideIcon; dot: string; text: string }> = {
  idle: { word: "not run", dot: "border-2 bg-surface", text: "sr-only" },
  passed: { word: "passed", icon: Check, ...GOOD },
  partial: { word: "filtered", icon: Funnel, ...GOOD },
  warned: { word: "warned", icon: TriangleAlert, ...WARY },
  undone: { word: "undone", icon: Undo2, ...WARY },
  running: { word: "running", icon: LoaderCircle, ...GOOD },
  waiting: { word: "open", icon: Clock, ...WARY },
  blocked: { word: "blocked", icon: Ban, ...BAD },
  failed: { word: "failed", icon: X, ...BAD },
};

export function StateMachine({ machine }: { machine: Machine }): ReactNode {
  const latest = useKeepInView<HTMLLIElement>(JSON.stringify(machine));
  return (
    <ol>
      {machine.nodes.map(({ id, lamp, lines }) => {
        const { word, icon: Icon, dot, text } = LAMPS[lamp];
        return (
          <li
            key={id}
            ref={id === machine.latest ? latest : undefined}
            aria-label={NODE_NAMES[id]}
            className="group flex gap-2.5"
          >
            <div className="flex flex-col items-center">
              <span
                className={classes(
                  "grid size-5 shrink-0 place-items-center rounded-full motion-safe:transition-colors motion-safe:duration-500",
                  dot,
                )}
              >
                {Icon && (
                  <Icon
                    strokeWidth={3}
                    className={classes("size-3", lamp === "running" && "motion-safe:animate-spin")}
                  />
                )}
              </span>
              <span className="w-0.5 flex-1 bg-line group-last:hidden" />
            </div>
            <div className="min-w-0 flex-1 pb-1.5">
              <p className="flex items-baseline justify-between gap-2 text-sm leading-5">
                <span className={lamp === "idle" ? "text-muted" : "font-semibold"}>
                  {NODE_NAMES[id]}
                </span>{" "}
                <span className={classes("text-xs font-semibold", text)}>{word}</span>
              </p>
              {lines.map((line) => (
                <p key={line} className="text-xs text-muted motion-safe:animate-arrive">
                  {line}
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
