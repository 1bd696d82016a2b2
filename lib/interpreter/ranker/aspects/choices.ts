import type { Command, OptionRef } from "@/lib/commands/command";
import { orderFor } from "@/lib/travel/attributes/facts";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import type { ReadingContext } from "../../intent/context";
import type { Aspect, Candidate, Claim, Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import type { Evidence } from "./evidence";
import {
  keyed,
  kindMeant,
  kindsOnShow,
  orderGrounds,
  orderKey,
  ordersOf,
  pointersIn,
  refKey,
  superlativesIn,
} from "./pointers";

// Which option is chosen, and how the rest are to be shown.

function choiceClaim(context: ReadingContext, kind: Kind, ref: OptionRef): Claim {
  const key = refKey(context, kind, ref);
  return { key, commands: [{ type: "select", refs: [{ ...ref, kind }] }] };
}

export function kindGrounds({ context, terms, whole }: Evidence, kind: Kind): Grounds {
  const isLikely = kindMeant(context, {}) === kind;
  const isNamed = terms.some(({ cues }) => cues.has(`kind:${kind}`));
  const namesAny = terms.some(({ cues }) => cues.has("kind:"));
  return grounds(
    kindsOnShow(context).length > 1 ? by(whole, `about ${kind}`) : {},
    given(`kind likely ${isLikely}, named ${isNamed} of ${namesAny}`),
  );
}

export const choices = kindSchema.options.map(
  (kind): Aspect => ({
    name: `choice of ${kind}`,
    family: "choice",
    claimOf({ commands, context }) {
      const refs = commands.flatMap((it) => (it.type === "select" ? (it.refs ?? []) : []));
      const isOfAll = (it: OptionRef): boolean =>
        !!it.isPick && !it.kind && kindsOnShow(context).includes(kind);
      const ref = refs.find((it) => isOfAll(it) || kindMeant(context, it) === kind);
      return ref && choiceClaim(context, kind, ref);
    },
    candidates(evidence) {
      const { context, whole, around } = evidence;
      if (!kindsOnShow(context).includes(kind)) return [];
      const unnamed = [
        { ref: {}, ...by(whole, "card that") },
        { ref: { isPick: true }, ...by(whole, "card pick") },
      ];
      const pointers = [
        ...pointersIn(evidence, kind),
        ...superlativesIn(evidence, kind),
        ...unnamed.map((it) => keyed(evidence, kind, it)),
      ];
      const why = grounds(by(whole, "choose"), kindGrounds(evidence, kind));
      return pointers.map((it) => ({
        key: it.key,
        commands: [{ type: "select", refs: [it.ref] }],
        ...grounds(
          why,
          it,
          it.span ? by(around(it.span), "card chosen") : by(whole, "choose unnamed"),
        ),
      }));
    },
  }),
);

function browsingKey(context: ReadingContext, command: Command): string | undefined {
  if (command.type === "show_more") return `more ${kindMeant(context, command)}`;
  if (command.type === "reject") {
    const [ref = {}] = command.refs;
    const kind = kindMeant(context, ref);
    return kind && `reject ${kind} ${refKey(context, kind, ref)}`;
  }
  const direction =
    command.type === "filter_against" && /most|below/.test(command.op) ? "asc" : "desc";
  const sorting =
    command.type === "filter_against"
      ? ({ ...command, direction } as const)
      : command.type === "sort" && command.preference;
  if (!sorting) return undefined;
  const { kind, partId } = command.type === "filter_against" ? command.ref : (command as OptionRef);
  const extreme = kindSchema.options.map((it) => orderFor(sorting, kind ?? it)).find(Boolean);
  const meant = kindMeant(context, { kind, partId, extreme });
  const order = meant && orderFor(sorting, meant);
  return order && `${meant} ${orderKey(order)}`;
}

export const browsing: Aspect = {
  name: "browsing",
  family: "browsing",
  claimOf({ commands, context }) {
    const key = commands.map((it) => browsingKey(context, it)).find(Boolean);
    return key ? { key } : undefined;
  },
  candidates(evidence) {
    const { context, whole } = evidence;
    return kindsOnShow(context).flatMap((kind): Candidate[] => {
      const why = kindGrounds(evidence, kind);
      const sorts = ordersOf(kind).map((preference) => ({
        key: `${kind} ${orderKey(preference)}`,
        commands: [{ type: "sort" as const, preference, kind }],
        ...grounds(
          why,
          by(whole, "sort"),
          orderGrounds(evidence, preference),
          given(`sort ${orderKey(preference)}`),
        ),
      }));
      const that = keyed(evidence, kind, { ref: {}, ...by(whole, "card that") });
      const refusals = [that, ...pointersIn(evidence, kind)].map((it) => ({
        key: `reject ${kind} ${it.key}`,
        commands: [{ type: "reject" as const, refs: [it.ref] }],
        ...grounds(
          why,
          it,
          by(whole, "reject"),
          it.span ? by(evidence.around(it.span), "card refused") : {},
        ),
      }));
      return [
        ...sorts,
        ...refusals,
        {
          key: `more ${kind}`,
          commands: [{ type: "show_more", kind }],
          ...grounds(why, by(whole, "more")),
        },
      ];
    });
  },
};
