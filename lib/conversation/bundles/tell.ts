import { type Statement, say } from "@/lib/replies/statement";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { sortBy } from "@/lib/shopping/ranking";
import { nameOf } from "@/lib/travel/offer";
import type { State } from "../state";
import type { Turn } from "../turn/turn";
import { bundlesOnShow, chosenBundleOf, isSelection, partsOf } from "./on-show";

export function bundleName({ labels: [label] }: Bundle): Statement {
  return say(`bundle.${label}`);
}

export function describeBundle(state: State, bundle: Bundle, key: "chose" | "is"): Statement[] {
  const { total, saving } = bundle;
  const parts = { all: partsOf(state, bundle).map(({ offer }) => nameOf(offer)) };
  const what = say(`bundle.${key}`, { name: bundleName(bundle), parts, total });
  return saving ? [what, say("bundle.saves", { saving })] : [what];
}

export function suggestBundle(turn: Turn, bundle: Bundle): void {
  turn.suggest(bundleName(bundle), { type: "select_bundle", bundleId: bundle.id });
}

/** One sentence after a search: the bundles' own cards say the rest. */
export function mentionBundles(turn: Turn): void {
  const { state } = turn;
  const bundles = bundlesOnShow(state);
  const [cheapest] = sortBy(bundles, ({ total }) => total.minor);
  if (!cheapest || chosenBundleOf(state)) return;
  turn.add(say("bundle.offered", { count: bundles.length, total: cheapest.total }));
}

/**
 * Records whether a selection was made as a bundle. One made part by part is at the cards' own
 * prices, and whoever could have the same parts for less is told so.
 */
export function noteBundleChoice(turn: Turn, bundle: Bundle | undefined): void {
  const { state } = turn;
  const before = state.chosenBundle;
  state.chosenBundle = bundle;
  const isSame = before?.id === bundle?.id && before?.total.minor === bundle?.total.minor;
  if (!isSame) state.quotedFor = undefined;
  if (bundle) {
    // "Book it" must not pick one of its parts again, which would be a choice part by part.
    state.focusIds = [];
    return;
  }
  const same = bundlesOnShow(state).find((one) => one.saving && isSelection(state, one));
  if (same?.saving) {
    turn.say(say("bundle.sameForLess", { name: bundleName(same), saving: same.saving }));
    suggestBundle(turn, same);
  } else if (before?.saving && partsOf(state, before).length > 0) {
    turn.say(say("bundle.left"));
  }
}
