import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { quoteSchema } from "@/lib/booking/quote";
import type { Scope } from "@/lib/platform/scope";
import { changesBetween } from "@/lib/policy/changes";
import { applyPolicy } from "@/lib/policy/gate";
import { policiesInForce } from "@/lib/policy/in-force";
import { policiesOf } from "@/lib/policy/policies";
import { ruleSchema } from "@/lib/policy/rules";
import type { PolicyPreview, SearchEffect } from "@/lib/policy/schema/admin";
import type { Rulebook } from "@/lib/policy/schema/rulebook";
import { overTripBudget } from "@/lib/policy/trip-budget";
import { formatterOfLocale } from "@/lib/replies/formatter";
import { lastSegmentOf, type Offer, offerSchema } from "@/lib/travel/offer";
import { placeNear } from "@/lib/travel/places/gazetteer";
import { localDayOf } from "@/lib/travel/time";
import { barredCards } from "../state/barred";
import { loadConversation } from "../state/store";

const SEARCHES_PREVIEWED = 10;
const MOST_QUOTES = 200;

/** What saving these rules would change, judged on what suppliers really answered. It writes nothing. */
export async function previewPolicy(scope: Scope, rules: Rulebook): Promise<PolicyPreview> {
  const current = (await policiesInForce(scope)).corporate;
  return {
    changes: changesBetween(current, rules),
    searches: await effectOnSearches(scope, current, rules),
    quotes: await effectOnQuotes(scope, rules),
  };
}

async function effectOnSearches(
  scope: Scope,
  current: Rulebook,
  next: Rulebook,
): Promise<SearchEffect[]> {
  const recent = await scope.db.search.groupBy({
    by: ["queryKey"],
    where: { conversation: { organizationId: scope.organizationId } },
    orderBy: { _max: { searchedAt: "desc" } },
    take: SEARCHES_PREVIEWED,
  });
  const effects = [];
  for (const { queryKey } of recent) {
    const { offers, searchedAt } = await latestAnswers(scope, queryKey);
    const [first] = offers;
    if (!first) continue;
    // Advance purchase is counted from the day of the search, as it was then.
    const gate = (rules: Rulebook) => applyPolicy(offers, policiesOf(rules, searchedAt).corporate);
    const [before, after] = [gate(current), gate(next)];
    const wasAllowed = new Set<Offer>(before.passed);
    const lost = after.withheld.filter(({ offer }) => wasAllowed.has(offer));
    effects.push({
      kind: first.kind,
      title: titleOf(first),
      searchedAt: searchedAt.toISOString(),
      found: offers.length,
      allowedBefore: before.passed.length,
      allowedAfter: after.passed.length,
      newlyWithheld: ruleSchema.options
        .map((rule) => ({ rule, count: lost.filter((it) => it.rule === rule).length }))
        .filter(({ count }) => count > 0),
    });
  }
  return effects;
}

/** Every supplier's answer to one search, as the last conversation to make it received them. */
async function latestAnswers(
  scope: Scope,
  queryKey: string,
): Promise<{ offers: Offer[]; searchedAt: Date }> {
  const latest = await scope.db.search.findFirst({
    where: { queryKey, conversation: { organizationId: scope.organizationId } },
    orderBy: { searchedAt: "desc" },
    select: { conversationId: true, searchedAt: true },
  });
  if (!latest) return { offers: [], searchedAt: scope.clock.now() };
  const { conversationId, searchedAt } = latest;
  const rows = await scope.db.search.findMany({ where: { conversationId, queryKey } });
  const offers = rows.flatMap((row) =>
    z.array(offerSchema).parse(JSON.parse(gunzipSync(row.offers).toString())),
  );
  return { offers, searchedAt };
}

function titleOf(offer: Offer): string {
  const day = (value: string): string =>
    formatterOfLocale("en-US").write({ day: localDayOf(value) });
  if (offer.kind === "hotel")
    return `${placeNear(offer.property.location).name}, ${day(offer.checkIn)}`;
  if (offer.kind === "car") return `${offer.pickUp.airport}, ${day(offer.pickUp.at)}`;
  const [outbound] = offer.slices;
  const { airport, at } = outbound.segments[0].departure;
  return `${airport} to ${lastSegmentOf(outbound).arrival.airport}, ${day(at)}`;
}

async function effectOnQuotes(scope: Scope, rules: Rulebook): Promise<PolicyPreview["quotes"]> {
  const { db, organizationId, clock } = scope;
  const quotes = await db.quote.findMany({
    where: {
      openIn: { not: null },
      expiresAt: { gt: clock.now() },
      conversation: { organizationId },
    },
    take: MOST_QUOTES,
  });
  let stopped = 0;
  for (const { conversationId, content } of quotes) {
    const { state, policies } = await loadConversation(scope, conversationId);
    const quote = quoteSchema.safeParse(content).data;
    const policy = policiesOf(rules, clock.now(), policies.corporate)[state.policy];
    const isBarred = barredCards(state, policy).some(({ isChosen }) => isChosen);
    const isOver = quote && overTripBudget([quote.dueNow, quote.dueLater], policy);
    if (state.quotedFor && (isBarred || isOver)) stopped += 1;
  }
  return { open: quotes.length, stopped };
}
