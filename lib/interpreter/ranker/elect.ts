import type { Claim, Family, Reason } from "./aspects/aspect";
import { FAMILIES } from "./aspects/aspect";
import type { Ballot, Poll } from "./ballots";

// From scores to the likeliest reading of the whole message.

/** The mix and the aspects judge the same words, so each has only a share of the say. */
const MIX_SHARE = 0.6;
const ASPECT_SHARE = 0.55;
/** A family less likely than this gets no ballots, unless the grammar heard it. */
const PLAUSIBLE = 0.06;
/** Few messages ask for nothing, and a doubtful change costs only a tap. */
const SILENCE_ODDS = 0.6;

export type Verdict = Ballot & { claim?: Claim };
type Scorer = (reason: Reason) => number;

/** The odds of each answer against none. Candidates that come to the same add up. */
type Tally = { ballot: Ballot; best?: Claim; bestOdds: number; heardOdds: number; allOdds: number };

function tallyOf(ballot: Ballot, score: Scorer): Tally {
  const { heard, entries } = ballot;
  const odds = new Map<string, number>();
  const tally: Tally = { ballot, bestOdds: 0, heardOdds: 1, allOdds: 0 };
  for (const entry of entries) {
    const claim = entry.isHeard && heard ? heard : entry.claim;
    const own = Math.exp(score(entry.why));
    const sum = (odds.get(claim.key) ?? 0) + own;
    odds.set(claim.key, sum);
    tally.allOdds += own;
    if (sum > tally.bestOdds) Object.assign(tally, { best: claim, bestOdds: sum });
  }
  return { ...tally, heardOdds: (heard && odds.get(heard.key)) ?? 1 };
}

function product(numbers: number[]): number {
  return numbers.reduce((total, it) => total * it, 1);
}

/** If the message speaks of a family at all: its likeliest claims, and their odds among all. */
function withinFamily(tallies: Tally[]): {
  won: Tally[];
  odds: number;
  bestShare: number;
  heardShare: number;
} {
  const likely = tallies.filter(({ bestOdds }) => bestOdds > 1);
  const won =
    likely.length > 0 ? likely : tallies.toSorted((a, b) => b.bestOdds - a.bestOdds).slice(0, 1);
  const odds = product(tallies.map(({ allOdds }) => 1 + allOdds)) - 1 || Number.MIN_VALUE;
  return {
    won,
    odds,
    bestShare: product(won.map(({ bestOdds }) => bestOdds)) / odds,
    heardShare: product(tallies.map(({ heardOdds }) => heardOdds)) / odds,
  };
}

/** The chances are those of the winning reading, and of the grammar's. */
export function elect(
  { mixes, heard: heardMix, ballotsOf }: Poll,
  score: Scorer,
): { verdicts: Verdict[]; chance: number; heardChance: number } {
  const oddsOf = (family?: Family): number =>
    mixes.reduce(
      (sum, it) => sum + (!family || it.families.includes(family) ? Math.exp(score(it.why)) : 0),
      0,
    );
  const least = oddsOf() * PLAUSIBLE;
  const plausible = FAMILIES.filter((it) => heardMix.includes(it) || oddsOf(it) > least);
  const ballots = plausible.flatMap(ballotsOf);
  const tallies = ballots.map((it) => tallyOf(it, score));
  const families = new Map(
    plausible.map((family) => [
      family,
      withinFamily(tallies.filter((it) => it.ballot.aspect.family === family)),
    ]),
  );
  const over = (mix: Family[], of: "odds" | "bestShare" | "heardShare"): number =>
    product(mix.map((it) => families.get(it)?.[of] ?? 0));
  const weighed = mixes.map(({ families: mix, why }) => ({
    mix,
    odds:
      (mix.length > 0 ? 1 : SILENCE_ODDS) *
      Math.exp(score(why) * MIX_SHARE) *
      over(mix, "odds") ** ASPECT_SHARE,
  }));
  const total = weighed.reduce((sum, { odds }) => sum + odds, 0);
  const best = weighed
    .map(({ mix, odds }) => ({ mix, chance: (odds / total) * over(mix, "bestShare") }))
    .reduce((most, it) => (it.chance > most.chance ? it : most));

  const heardOdds = weighed.find(({ mix }) => mix.join() === heardMix.join())?.odds ?? total;
  const heardChance = (heardOdds / total) * over(heardMix, "heardShare");
  if (best.chance <= heardChance)
    return {
      verdicts: ballots.map((it) => ({ ...it, claim: it.heard })),
      chance: heardChance,
      heardChance,
    };
  const won = best.mix.flatMap((it) => families.get(it)?.won ?? []);
  const verdicts = tallies.map((it) => ({
    ...it.ballot,
    claim: won.includes(it) ? it.best : undefined,
  }));
  return { verdicts, chance: best.chance, heardChance };
}
