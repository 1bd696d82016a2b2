import { type PricingRules, pricingRulesSchema } from "@/lib/shopping/pricing/rules";

/** The rules as they are being typed. A number's key is its path in the rules. */
export type PricingDraft = {
  offersBundles: boolean;
  byEmail: boolean;
  insolvencyProtector: string;
  numbers: Record<NumberPath, string>;
  rateCodes: { row: number; supplier: string; code: string; name: string }[];
};

export type NumberPath =
  | `margins.${keyof PricingRules["margins"]}`
  | `group.${Exclude<keyof PricingRules["group"], "byEmail">}`;

/** By path. */
export type Flaws = Record<string, string | undefined>;

export function draftOf({ margins, group, rateCodes, ...rest }: PricingRules): PricingDraft {
  return {
    ...rest,
    byEmail: group.byEmail,
    numbers: {
      "margins.targetPercent": String(margins.targetPercent),
      "margins.floorPercent": String(margins.floorPercent),
      "group.targetPercent": String(group.targetPercent),
      "group.leastPercent": String(group.leastPercent),
      "group.counters": String(group.counters),
      "group.hotels": String(group.hotels),
    },
    rateCodes: rateCodes.map((code, row) => ({ ...code, row })),
  };
}

/** Takes "7.5", "7,5" and "7.5 %". Nothing typed is no number, rather than zero. */
function numberIn(typed: string): number {
  const digits = typed.normalize("NFKC").replace(/[\s%]/g, "").replace(",", ".");
  return digits === "" ? Number.NaN : Number(digits);
}

export function readDraft(draft: PricingDraft): { rules?: PricingRules; flaws: Flaws } {
  const { offersBundles, insolvencyProtector, byEmail } = draft;
  const numbersOf = (section: string): object =>
    Object.fromEntries(
      Object.entries(draft.numbers)
        .filter(([path]) => path.startsWith(`${section}.`))
        .map(([path, typed]) => [path.slice(section.length + 1), numberIn(typed)]),
    );
  const parsed = pricingRulesSchema.safeParse({
    offersBundles,
    insolvencyProtector,
    margins: numbersOf("margins"),
    group: { ...numbersOf("group"), byEmail },
    rateCodes: draft.rateCodes.map(({ supplier, code, name }) => ({ supplier, code, name })),
  });
  const issues = parsed.error?.issues ?? [];
  const flaws = Object.fromEntries(issues.map(({ path, message }) => [path.join("."), message]));
  return { rules: parsed.data, flaws };
}
