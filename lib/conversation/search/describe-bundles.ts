import { type Statement, say } from "@/lib/replies/statement";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { sortBy } from "@/lib/shopping/ranking";
import { nameOf } from "@/lib/travel/offer";
import { bundlesOnShow, cardsIn, chosenBundleOf } from "../state/bundles";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";

export function bundleName({ labels: [label] }: Bundle): Statement {
  return say(`bundle.${label}`);
}

export function describeBundle(state: State, bundle: Bundle, key: "chose" | "is"): Statement[] {
  const { total, saving } = bundle;
  const parts = { all: cardsIn(state, bundle).map(({ offer }) => nameOf(offer)) };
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
