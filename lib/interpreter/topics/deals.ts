import type { Command } from "@/lib/commands/command";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import type { ReadMessage } from "./conversation-context";
import type { BundleWords } from "./deal-words";
import { readBundleWords, readGroupWords } from "./deal-words";

/** Words about packages or a group rate. "The cheapest package" is not the cheapest card. */
export function dealCommands({ typed, context, edits, main }: ReadMessage): Command[] | undefined {
  const isOpen =
    context.shown.length > 0 && (context.phase === "planning" || context.phase === "changing");
  const isOtherBusiness = ["cancel_trip", "start_over", "set_policy", "undo"].includes(
    main?.type ?? "",
  );
  if (edits.length > 0 || !isOpen || isOtherBusiness) return undefined;
  const { bundles, chosenBundleId, groupCardId } = context;
  const group = readGroupWords(typed);
  if (group === "choose" && groupCardId) return [{ type: "select", optionIds: [groupCardId] }];
  if (group) return [{ type: "ask_group_rate" }];

  const words = readBundleWords(typed);
  if (!words || (words.isLabelAlone && bundles.length === 0)) return undefined;
  const bundleId = bundleMeant(bundles, words, chosenBundleId);
  if (words.wants === "refuse") {
    // Turning down another package leaves the chosen one as it is.
    const isDropped = chosenBundleId && (bundleId ?? chosenBundleId) === chosenBundleId;
    return [{ type: isDropped && main?.type !== "decline" ? "unselect" : "decline" }];
  }
  return [
    bundleId && words.wants === "choose"
      ? { type: "select_bundle", bundleId }
      : { type: "ask_bundles", bundleId },
  ];
}

function bundleMeant(
  bundles: Bundle[],
  { label, position, wants }: BundleWords,
  chosenId?: string,
): string | undefined {
  if (label) return bundles.find(({ labels }) => labels.includes(label))?.id;
  if (position !== undefined) return bundles[position]?.id;
  if (bundles.length === 1) return bundles[0]?.id;
  return wants === "choose" ? bundles.find(({ id }) => id === chosenId)?.id : undefined;
}
