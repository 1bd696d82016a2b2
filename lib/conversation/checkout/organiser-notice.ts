import type { Quote } from "@/lib/booking/quote";
import { say } from "@/lib/replies/statement";
import { pricingInForce } from "@/lib/shopping/pricing/store";
import { legsOf } from "@/lib/travel/itinerary";
import { placeForTimeZone } from "@/lib/travel/places/gazetteer";
import type { Turn } from "../turn/turn";

// Under the EU's Package Travel Directive, two kinds of service in one checkout are a package,
// bundled or not, and whoever sells them is its organiser. Business travel is exempt.

const BASIS = "Directive (EU) 2015/2302";

/** The European Economic Area, with the regions of the EU that have a country code of their own. */
const COUNTRIES = new Set(
  [
    "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK",
    "IS LI NO AX GF GP MF MQ RE YT",
  ].flatMap((codes) => codes.split(" ")),
);

/** We are not told where a traveler lives, so any sign of the EU is enough. */
function signOfEurope({ scope, conversation, state }: Turn): string | undefined {
  const countries = {
    agency: scope.settings.suppliers.agency.address.countryCode,
    time_zone: placeForTimeZone(conversation.timeZone)?.countryCode,
    locale: new Intl.Locale(conversation.locale).region,
    departure: legsOf(state.plan)[0]?.from?.countryCode,
  };
  return Object.entries(countries).find(([, country]) => COUNTRIES.has(country ?? ""))?.[0];
}

/** Puts the notice beside the quote that it belongs to, and its exact words in the audit trail. */
export async function giveOrganiserNotice(turn: Turn, quote: Quote): Promise<void> {
  const { scope, formatter } = turn;
  const kinds = new Set(quote.items.map(({ offer }) => offer.kind));
  const because = quote.policy === "leisure" && kinds.size > 1 && signOfEurope(turn);
  if (!because) return;
  const { insolvencyProtector: protector } = (await pricingInForce(scope)).rules;
  const agency = scope.settings.brand.name;
  const text = formatter.paragraph([
    say("bundle.organiser", { agency }),
    protector
      ? say("bundle.protectedBy", { agency, protector })
      : say("bundle.protectionOwed", { agency }),
  ]);
  turn.update({ organiserNotice: { quoteId: quote.id, text } });
  turn.say(say("bundle.organiserInBrief", { agency }));
  turn.audit({
    type: "organiser_notice_shown",
    data: { quoteId: quote.id, basis: BASIS, because, text },
  });
}
