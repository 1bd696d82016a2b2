import { addTo, lazy } from "../lazy";
import type { Place } from "../place";
import { theAtlas } from "./atlas";
import type { Town } from "./sources";
import { keyOf } from "./spelling";
import { COUNTRY_ALIASES, GATEWAYS, REGION_ALIASES, REGIONS } from "./tables/areas";
import { rowsOf } from "./tables/rows";

/** A country, state or island, which a traveler reaches through its main gateway. */
export type Area = {
  kind: "country" | "listed" | "province";
  named: NonNullable<Place["standsFor"]>;
  gateway: string;
};

const DISPLAY_LOCALES = ["en", "es", "zh-Hans", "zh-Hant"] as const;
/** Where people write a state's letters after a town: "Portland, OR". */
const ABBREVIATING_COUNTRIES = ["US", "CA", "AU"];

const displayNames = lazy(() =>
  DISPLAY_LOCALES.map((locale) => new Intl.DisplayNames(locale, { type: "region" })),
);

function countryNamed(countryCode: string): Area["named"] {
  const [name = countryCode, es, hans, hant] = displayNames().map((names) => names.of(countryCode));
  return { name, localNames: { es, "zh-Hans": hans, "zh-Hant": hant } };
}

function countryNames(countryCode: string): string[] {
  const { name, localNames } = countryNamed(countryCode);
  const aliases = COUNTRY_ALIASES[countryCode]?.split(";") ?? [];
  return [name, name.replace("&", "and"), ...Object.values(localNames ?? {}), ...aliases];
}

/** For each group, the code of its largest listed town, or else of the largest with an airport. */
function gatewaysBy(groupOf: (town: Town) => string): Map<string, string> {
  const { towns, airports } = theAtlas();
  const served = towns.flatMap((town) => (town.code ? [{ town, code: town.code }] : []));
  const rank = ({ town, code }: (typeof served)[number]): number =>
    town.listedCode ? 2 : Number(airports.get(code)?.isLarge);
  // Later entries of a map win, so the best goes last.
  const ranked = served.reverse().sort((a, b) => rank(a) - rank(b));
  return new Map(ranked.map(({ town, code }) => [groupOf(town), code]));
}

export const areasByKey = lazy((): Map<string, Area[]> => {
  const index = new Map<string, Area[]>();
  const add = (names: string[], area: Area): void => {
    for (const name of names) addTo(index, keyOf(name), area);
  };
  const countries = new Map([...gatewaysBy((it) => it.countryCode), ...Object.entries(GATEWAYS)]);
  for (const [country, gateway] of countries) {
    add(countryNames(country), { kind: "country", named: countryNamed(country), gateway });
  }
  for (const { head, named, names } of rowsOf(REGIONS)) {
    add(names, { kind: "listed", named, gateway: head });
  }
  for (const [province, gateway] of gatewaysBy((town) => town.province)) {
    const name = theAtlas().provinces.get(province)?.name;
    if (name && ABBREVIATING_COUNTRIES.includes(province.slice(0, 2))) {
      add([name], { kind: "province", named: { name }, gateway });
    }
  }
  return index;
});

const countryKeys = lazy(() => {
  const countries = new Set(theAtlas().towns.map((town) => town.countryCode));
  return new Map([...countries].map((code) => [code, countryNames(code).map(keyOf)]));
});

/** The keys of all that may follow a town's name to say which one is meant. */
export function qualifiersOf(town: Town): string[] {
  const province = theAtlas().provinces.get(town.province);
  const abbreviates = ABBREVIATING_COUNTRIES.includes(town.countryCode);
  const provinceNames = province
    ? [
        province.name,
        province.name.replace(/ (Province|Prefecture|Region|State|Department)$/, ""),
        ...(abbreviates ? [province.code] : []),
        ...(REGION_ALIASES[province.name]?.split(";") ?? []),
      ]
    : [];
  return [...provinceNames.map(keyOf), ...(countryKeys().get(town.countryCode) ?? [])];
}
