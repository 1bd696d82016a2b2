import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { type BundleWords, readBundleWords, readGroupWords } from "@/lib/understanding/deals";
import type { Act, Reading } from "@/lib/understanding/reading";
import { isBookingUnderWay } from "../checkout/booked-trip";
import { review } from "../checkout/review";
import { select } from "../choosing/select";
import { askForGroupRate } from "../group/ask";
import { groupCardOf } from "../group/present";
import { cardsOf, isBooked } from "../state";
import type { Turn } from "../turn/turn";
import { bundlesOnShow, chosenBundleOf, partsOf } from "./on-show";
import { describeBundle, suggestBundle } from "./tell";

/** These mean the same whether or not the message mentions a package. */
const OTHER_BUSINESS: Act["type"][] = [
  "plan",
  "handoff",
  "cancel_trip",
  "start_over",
  "set_policy",
  "dont_book",
];

export function selectBundle(turn: Turn, bundleId: string): Promise<void> {
  const bundle = bundlesOnShow(turn.state).find(({ id }) => id === bundleId);
  return bundle ? select(turn, partsOf(turn.state, bundle), bundle) : review(turn);
}

/** Answers words about the bundles or a group rate. False when the message is about more. */
export async function respondAboutDeals(turn: Turn, reading: Reading): Promise<boolean> {
  const { state, typed } = turn;
  const [bundleWords, groupWords] = [readBundleWords(typed), readGroupWords(typed)];
  if (!bundleWords && !groupWords) return false;
  const changesPlan = digestOf(reading.request) !== digestOf(state.request);
  const isOpen = cardsOf(state).length > 0 && !isBooked(state);
  if (changesPlan || !isOpen || OTHER_BUSINESS.includes(reading.act.type)) return false;
  if (await isBookingUnderWay(turn)) return false;

  if (groupWords) {
    const card = groupWords === "choose" && groupCardOf(state);
    await (card ? select(turn, [card]) : askForGroupRate(turn));
    return true;
  }
  if (!bundleWords || (bundleWords.isLabelAlone && bundlesOnShow(state).length === 0)) return false;
  await respondAboutBundles(turn, bundleWords);
  return true;
}

async function respondAboutBundles(turn: Turn, words: BundleWords): Promise<void> {
  const { state } = turn;
  const bundles = bundlesOnShow(state);
  const chosen = chosenBundleOf(state);
  const meant = bundleMeant(bundles, words, chosen);
  if (words.wants === "refuse") {
    // Turning down another bundle leaves the chosen one as it is.
    const isDropped = chosen && (!meant || meant.id === chosen.id);
    if (isDropped) Object.assign(state, { chosenBundle: undefined, quotedFor: undefined });
    turn.say(say(isDropped ? "bundle.left" : "chat.okay"));
    return review(turn);
  }
  if (meant && words.wants === "choose") return select(turn, partsOf(state, meant), meant);
  if (bundles.length === 0) {
    const isWanted = state.aisles.flight && state.aisles.hotel;
    turn.say(say(isWanted ? "bundle.none" : "bundle.needsBoth"));
  }
  for (const bundle of meant ? [meant] : bundles) {
    turn.say(...describeBundle(state, bundle, "is"));
    if (bundle.id !== chosen?.id) suggestBundle(turn, bundle);
  }
  return review(turn);
}

function bundleMeant(bundles: Bundle[], words: BundleWords, chosen?: Bundle): Bundle | undefined {
  const { label, position } = words;
  if (label) return bundles.find(({ labels }) => labels.includes(label));
  if (position !== undefined) return bundles[position];
  return bundles.length === 1 ? bundles[0] : words.wants === "choose" ? chosen : undefined;
}
